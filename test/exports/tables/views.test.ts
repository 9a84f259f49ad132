import { join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, it, onTestFinished } from "vitest";
import { Archive } from "../../../src/knowledge/archive.js";
import { FLAT_TABLES } from "../../../src/store/flat/flatTables.js";
import { readMigrations } from "../../../src/store/migrations.js";
import { openSqliteStore } from "../../../src/store/sqlite/openSqliteStore.js";
import { temporaryFolder } from "../../store/temporaryFolder.js";
import { newsroom } from "./newsroom.js";
import { readJsonLines, serveTables } from "./testTables.js";

const JOINED_ON = /(?<!external|evidence|argument|chain|relation|event)_id$/;

async function sqliteFile() {
  const folder = temporaryFolder();
  const store = await openSqliteStore(folder);
  const database = new Database(join(folder, "throughline.sqlite"));
  onTestFinished(() => (database.close(), store.close()));
  const reopen = async (migrations = readMigrations("sqlite")) => (await openSqliteStore(folder, migrations)).close();
  const sqlOf = (name: string) => database.prepare("SELECT sql FROM sqlite_schema WHERE name = ?").pluck().get(name);
  return { store, database, reopen, sqlOf };
}

describe("SQLite's views", () => {
  it("each equal the streamed table", async () => {
    const { store, database } = await sqliteFile();
    await new Archive(store).putAll([...newsroom("news"), ...newsroom("other")]);
    const origin = await serveTables(store);
    for (const { name } of FLAT_TABLES) {
      const streamed = (await readJsonLines(`${origin}/tables/${name}.jsonl`)).map((row) =>
        JSON.stringify(row, (_, cell) => (typeof cell === "boolean" ? Number(cell) : cell)),
      );
      const viewed = database
        .prepare(`SELECT * FROM "${name}"`)
        .all()
        .map((row) => JSON.stringify(row));
      expect(viewed.sort(), name).toEqual(streamed.sort());
    }
  });

  it("declare the types of their columns", async () => {
    const { database } = await sqliteFile();
    const types = Object.fromEntries(
      database.prepare("SELECT name, type FROM pragma_table_info('acquisition')").raw().all() as [string, string][],
    );
    expect(types).toMatchObject({ buyer: "TEXT", amount: "REAL", document_count: expect.stringMatching(/^INT/) });
  });

  it("scan at most one stored table, and no other once for each of its rows", async () => {
    const { database } = await sqliteFile();
    const plan = (sql: string) =>
      database.prepare<[], { detail: string; parent: number }>(`EXPLAIN QUERY PLAN ${sql}`).all();
    // Lists within a record, and the few rows of a subquery, are scanned for each row.
    const scans = (sql: string) =>
      plan(sql).filter(({ detail }) => /^SCAN (?!\(subquery)(?!.*VIRTUAL TABLE)/.test(detail));
    for (const { name, columns } of FLAT_TABLES) {
      const stored = (sql: string) =>
        scans(sql).filter(({ detail }) => !detail.includes("wikidata") && detail !== `SCAN ${name}`);
      expect(stored(`SELECT * FROM "${name}"`).length, name).toBeLessThanOrEqual(1);
      for (const { name: id } of columns.filter((column) => JOINED_ON.test(column.name))) {
        for (const kind of ["JOIN", "LEFT JOIN"]) {
          const outermost = scans(`SELECT * FROM "${name}" AS a ${kind} "${name}" AS b USING (${id})`).filter(
            ({ parent }) => parent === 0,
          );
          expect(outermost.length, `${name} ${kind} on ${id}`).toBeLessThanOrEqual(1);
        }
      }
    }
  });

  it("are written only where they differ, and a user's own are left alone", async () => {
    const { database, reopen, sqlOf } = await sqliteFile();
    const version = () => database.pragma("schema_version", { simple: true });
    const [before, facts] = [version(), String(sqlOf("facts"))];
    await reopen();
    expect(version()).toBe(before);

    database.exec(`DROP VIEW facts; ${facts.replace('AS "quote"', 'AS "old"')}; ${facts.replace('"facts"', '"retired"')};
      DROP VIEW birth; DROP VIEW award; CREATE TABLE Award (name TEXT); CREATE VIEW mine AS SELECT * FROM entities`);
    await reopen();
    expect([sqlOf("facts"), sqlOf("retired"), sqlOf("award")]).toEqual([facts, undefined, undefined]);
    for (const name of ["birth", "Award", "mine"]) expect(sqlOf(name)).toBeDefined();
  });

  it("do not stand in the way of a migration", async () => {
    const { reopen, sqlOf } = await sqliteFile();
    const migrations = readMigrations("sqlite");
    const source = `DROP INDEX entities_by_external_id; ALTER TABLE stored_entities DROP COLUMN external_id;
      ALTER TABLE stored_entities ADD COLUMN external_id TEXT`;
    await reopen([...migrations, { version: migrations.length + 1, source }]);
    expect(sqlOf("entities")).toBeDefined();
  });
});
