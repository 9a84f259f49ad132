import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import Database from "better-sqlite3";
import { pendingMigrations, readMigrations } from "../migrations.js";
import type { Store } from "../store.js";
import { Connection } from "./connection.js";
import { explainSqliteError } from "./explainSqliteError.js";
import { SqliteStore } from "./sqliteStore.js";
import { dropViews, updateViews } from "./views.js";

export function sqliteFile(folder: string): string {
  return resolve(folder, "throughline.sqlite");
}

export async function openSqliteStore(folder: string, migrations = readMigrations("sqlite")): Promise<Store> {
  const file = sqliteFile(folder);
  const description = `SQLite at ${file}`;
  let opened: Database.Database | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    const database = (opened = new Database(file, { timeout: 15_000 }));
    await useWriteAheadLog(database);
    // The version is read under the write lock, so of two processes that start at once only one migrates.
    const migrate = database.transaction(() => {
      const current = database.pragma("user_version", { simple: true }) as number;
      for (const { version, source } of pendingMigrations(migrations, current, description)) {
        dropViews(database);
        database.exec(source).pragma(`user_version = ${version}`);
      }
      updateViews(database);
    });
    migrate.immediate();
    // From here on, the store waits for the write lock itself.
    database.pragma("busy_timeout = 0");
    // One document touches hundreds of index pages, many of which the next will touch again.
    database.pragma("wal_autocheckpoint = 16000");
    const reading = new Database(file, { readonly: true, timeout: 15_000 });
    for (const connection of [database, reading])
      connection.exec("PRAGMA cache_size = -131072; PRAGMA temp_store = MEMORY");
    return new SqliteStore(new Connection(reading), new Connection(database), description);
  } catch (error) {
    opened?.close();
    throw explainSqliteError(error, description);
  }
}

/** This switch does not wait for a lock as statements do: it fails while another process is making it. */
async function useWriteAheadLog(database: Database.Database): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      database.pragma("journal_mode = WAL");
      // An acknowledged write outlives a power cut.
      database.pragma("synchronous = FULL");
      return;
    } catch (error) {
      if (!(error instanceof Database.SqliteError && error.code === "SQLITE_BUSY") || attempt === 5) throw error;
      await setTimeout(50 * attempt);
    }
  }
}
