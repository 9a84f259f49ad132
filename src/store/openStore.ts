import { existsSync } from "node:fs";
import { UserError } from "../text/userError.js";
import { neo4jSettings } from "./neo4j/neo4jSettings.js";
import { openNeo4jStore } from "./neo4j/openNeo4jStore.js";
import { openSqliteStore, sqliteFile } from "./sqlite/openSqliteStore.js";
import type { Store } from "./store.js";

/** Neo4j where the environment names one, and otherwise SQLite in the `data` folder. Migrates it. */
export function openStore(data: string, environment: NodeJS.ProcessEnv): Promise<Store> {
  const settings = neo4jSettings(environment);
  return settings ? openNeo4jStore(settings) : openSqliteStore(data);
}

/** For a command that has no use for a new store, which opening a mistyped folder would make. */
export function mustHaveStore(data: string, environment: NodeJS.ProcessEnv): void {
  if (!neo4jSettings(environment) && !existsSync(sqliteFile(data)))
    throw new UserError("NOT_FOUND", `There is no store at ${sqliteFile(data)}. Give its folder with --data.`);
}
