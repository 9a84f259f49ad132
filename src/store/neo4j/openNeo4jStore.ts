import neo4j from "neo4j-driver";
import { readMigrations } from "../migrations.js";
import type { Store } from "../store.js";
import { explainNeo4jError } from "./explainNeo4jError.js";
import { migrateNeo4j } from "./migrateNeo4j.js";
import type { Neo4jSettings } from "./neo4jSettings.js";
import { Neo4jStore } from "./neo4jStore.js";

export async function openNeo4jStore(settings: Neo4jSettings, migrations = readMigrations("neo4j")): Promise<Store> {
  const { uri, username, password, database } = settings;
  const description = `Neo4j at ${uri}${database ? `, database ${database}` : ""}`;
  const driver = neo4j.driver(uri, password === undefined ? undefined : neo4j.auth.basic(username, password), {
    disableLosslessIntegers: true,
    telemetryDisabled: true,
    // With the defaults, a caller waits up to a minute to hear that Neo4j is down. These still outlast a deadlock.
    connectionTimeout: 5000,
    connectionAcquisitionTimeout: 10_000,
    maxTransactionRetryTime: 2000,
  });
  const session = driver.session({ database, bookmarkManager: driver.executeQueryBookmarkManager });
  try {
    await migrateNeo4j(session, migrations, description).finally(() => session.close());
    return new Neo4jStore(driver, database, description);
  } catch (error) {
    await driver.close();
    throw explainNeo4jError(error, description);
  }
}
