import { readdirSync, readFileSync } from "node:fs";
import { UserError } from "../text/userError.js";

export interface Migration {
  readonly version: number;
  readonly source: string;
}

export function readMigrations(store: "sqlite" | "neo4j"): Migration[] {
  const folder = new URL(`../../migrations/${store}/`, import.meta.url);
  return readdirSync(folder)
    .filter((name) => /^\d+-.+\.(sql|cypher)$/.test(name))
    .map((name) => ({ version: parseInt(name, 10), source: readFileSync(new URL(name, folder), "utf8") }))
    .sort((a, b) => a.version - b.version);
}

/** The migrations that a store at `version` lacks. Refuses a store that a later program has migrated. */
export function pendingMigrations(migrations: readonly Migration[], version: number, store: string): Migration[] {
  const known = migrations.at(-1)?.version ?? 0;
  if (version > known) {
    throw new UserError(
      "STORE_TOO_NEW",
      `The store (${store}) has schema version ${version}, and this Throughline knows only ${known}. Upgrade Throughline.`,
    );
  }
  return migrations.filter((migration) => migration.version > version);
}
