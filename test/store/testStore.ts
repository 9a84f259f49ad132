import { randomUUID } from "node:crypto";
import { join } from "node:path";
import Database from "better-sqlite3";
import driver from "neo4j-driver";
import { inject, onTestFinished } from "vitest";
import { Archive } from "../../src/knowledge/archive.js";

import { openNeo4jStore } from "../../src/store/neo4j/openNeo4jStore.js";
import { openSqliteStore } from "../../src/store/sqlite/openSqliteStore.js";
import { TABLES } from "../../src/store/sqlite/tables.js";
import type { Store } from "../../src/store/store.js";
import type {} from "./provideNeo4j.js";
import { temporaryFolder } from "./temporaryFolder.js";

export const neo4j = inject("neo4j");

/** False on a Neo4j that the user named. Tests then keep to their own collections. */
export const disposable = neo4j?.disposable ?? true;

export interface TestStore {
  readonly store: Store;
  readonly archive: Archive;
  /** A collection that nothing else uses. */
  readonly collection: string;
  /** A second connection, as another process would have. */
  readonly reopen: () => Promise<Store>;
  /** How many rows or nodes the database itself holds for this test, the feed aside, whether or not they can be reached. */
  readonly size: () => Promise<number>;
}

/** The store of this run, without anything that the running test put in it once that test is over. */
export async function testStore(): Promise<TestStore> {
  const folder = temporaryFolder();
  const collection = `test-${randomUUID()}`;
  const reopen = async (): Promise<Store> => {
    const store = await (neo4j ? openNeo4jStore(neo4j) : openSqliteStore(folder));
    onTestFinished(() => store.close());
    return store;
  };
  const store = await reopen();
  const archive = new Archive(store);
  onTestFinished(async () => {
    if (!neo4j) return;
    const ours = disposable ? "NOT n:ThroughlineMigration" : "n.collection = $collection AND NOT n:ThroughlineFeed";
    await cypher(`MATCH (n:Throughline) WHERE ${ours} DETACH DELETE n`, { collection });
  });
  return { store, archive, collection, reopen, size: async () => (neo4j ? countNodes(collection) : countRows(folder)) };
}

export async function cypher(query: string, parameters = {}): Promise<Record<string, unknown>[]> {
  if (!neo4j) throw new Error("This test needs Neo4j: run `npm run test:neo4j`.");
  const auth = neo4j.password ? driver.auth.basic(neo4j.username, neo4j.password) : undefined;
  const connection = driver.driver(neo4j.uri, auth, { disableLosslessIntegers: true });
  const { records } = await connection
    .executeQuery(query, parameters, { database: neo4j.database })
    .finally(() => connection.close());
  return records.map((record) => record.toObject());
}

async function countNodes(collection: string): Promise<number> {
  const ours = disposable ? "NOT n:ThroughlineMigration" : "n.collection = $collection";
  const [row] = await cypher(`MATCH (n:Throughline) WHERE ${ours} AND NOT n:ThroughlineFeed RETURN count(n) AS size`, {
    collection,
  });
  return Number(row?.size);
}

function countRows(folder: string): number {
  const database = new Database(join(folder, "throughline.sqlite"), { readonly: true });
  const searched = [TABLES.document, TABLES.sentence, TABLES.entityChain, TABLES.entity].map(
    (table) => `${table}_words`,
  );
  const tables = [...Object.values(TABLES), "stored_texts", "stored_participants", ...searched];
  const size = database.prepare(`SELECT ${tables.map((table) => `(SELECT count(*) FROM ${table})`).join(" + ")}`);
  const rows = Number(size.pluck().get());
  database.close();
  return rows;
}
