import { neo4jSettings } from "./neo4j/neo4jSettings.js";
import { openNeo4jStore } from "./neo4j/openNeo4jStore.js";
import { openSqliteStore } from "./sqlite/openSqliteStore.js";
import type { Store } from "./store.js";

/** Neo4j where the environment names one, and otherwise SQLite in the `data` folder. Migrates it. */
export function openStore(data: string, environment: NodeJS.ProcessEnv): Promise<Store> {
  const settings = neo4jSettings(environment);
  return settings ? openNeo4jStore(settings) : openSqliteStore(data);
}
