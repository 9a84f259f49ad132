import type { Database } from "better-sqlite3";
import { flatTables } from "../flat/flatTables.js";
import { ontologyOf, PACKS_ID, type StoredPack } from "../storedPacks.js";
import { viewSql } from "./viewSql.js";

/** Tells these views from any that a user made, which are left alone. */
const MARK = "/* Made by Throughline, which undoes any change to it. */";

/** Gives the file a view for each flat table. It writes only where one is missing, different or no longer wanted. */
export function updateViews(database: Database): void {
  const packs = database.prepare<[string], string>("SELECT record -> 'content' FROM stored_memos WHERE id = ?");
  const tables = flatTables(ontologyOf(JSON.parse(packs.pluck().get(PACKS_ID) ?? "[]") as StoredPack[]));
  const wanted = new Map(
    tables.map((table) => [table.name, `CREATE VIEW "${table.name}" AS ${MARK}\n${viewSql(table)}`]),
  );
  dropViews(database, wanted);
  const taken = new Set(
    database.prepare("SELECT lower(name) FROM sqlite_schema WHERE type <> 'trigger'").pluck().all(),
  );
  for (const [name, sql] of wanted) if (!taken.has(name)) database.exec(sql);
}

/** Drops the views that are not among `kept` just as they are. A migration cannot drop a column that a view reads. */
export function dropViews(database: Database, kept: ReadonlyMap<string, string> = new Map()): void {
  const own = database.prepare<[string], { name: string; sql: string }>(
    "SELECT name, sql FROM sqlite_schema WHERE type = 'view' AND instr(sql, ?)",
  );
  for (const { name, sql } of own.all(MARK)) {
    if (kept.get(name) !== sql) database.exec(`DROP VIEW "${name.replaceAll('"', '""')}"`);
  }
}
