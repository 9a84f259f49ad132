import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { DumpFile } from "../../../src/exports/dump/dumpFile.js";
import { dumpLines } from "../../../src/exports/dump/dumpLines.js";
import { type Restored, restore, type RestoreOptions } from "../../../src/exports/dump/restore.js";
import { pagesOf } from "../../../src/store/loadAll.js";
import { type Kind, PART_KINDS, type Records } from "../../../src/store/records.js";
import { openSqliteStore } from "../../../src/store/sqlite/openSqliteStore.js";
import type { Store } from "../../../src/store/store.js";
import { temporaryFolder } from "../../store/temporaryFolder.js";

/** Written by the first release of the format. Never write it again: later releases must restore it as it is. */
export const VERSION_1 = "test/exports/dump/version1.jsonl";

export function version1Lines(): string[] {
  return readFileSync(VERSION_1, "utf8").trimEnd().split("\n");
}

/** SQLite, whichever store the run is on. */
export async function sqliteStore(folder = temporaryFolder()): Promise<Store> {
  const store = await openSqliteStore(folder);
  onTestFinished(() => store.close());
  return store;
}

export async function dumpOf(store: Store, collection?: string): Promise<string> {
  let text = "";
  for await (const line of dumpLines(store, { collection })) text += line;
  return text;
}

export async function restoreFrom(content: string | Buffer, store: Store, options?: RestoreOptions): Promise<Restored> {
  const path = join(temporaryFolder(), "dump.jsonl");
  writeFileSync(path, content);
  const file = await DumpFile.open(path);
  return restore(store, file, options).finally(() => file.close());
}

export async function allOf<K extends Exclude<Kind, "memo">>(
  store: Store,
  kind: K,
  collection?: string,
): Promise<Records[K][]> {
  const all: Records[K][] = [];
  for await (const page of pagesOf(store, kind, { collection })) all.push(...page);
  return all;
}

/** Every record that a user can see, and the texts. */
export async function contentsOf(store: Store, collection?: string): Promise<Record<string, unknown[]>> {
  const contents: Record<string, unknown[]> = {};
  for (const kind of ["document", ...PART_KINDS, "entity", "fact", "eventGroup", "correction"] as const)
    contents[kind] = await allOf(store, kind, collection);
  const texts = await store.loadTexts((await allOf(store, "document", collection)).map(({ id }) => id));
  return { ...contents, text: texts.sort((a, b) => a.id.localeCompare(b.id)) };
}
