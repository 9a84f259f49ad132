import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import Database from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { Archive } from "../../src/knowledge/archive.js";
import { readMigrations } from "../../src/store/migrations.js";
import { sortKey } from "../../src/store/sortKey.js";
import { openSqliteStore } from "../../src/store/sqlite/openSqliteStore.js";
import { newDocument, story } from "./graphs.js";
import { temporaryFolder } from "./temporaryFolder.js";

const migrations = readMigrations("sqlite");
const withOneMore = (source: string) => [...migrations, { version: migrations.length + 1, source }];

describe("opening SQLite", () => {
  it("applies only new migrations, and then refuses an older program", async () => {
    const folder = temporaryFolder();
    const store = await openSqliteStore(folder);
    await new Archive(store).put(newDocument("news", "a"), story().text, story().graph);
    await store.close();

    const newer = await openSqliteStore(folder, withOneMore("CREATE TABLE notes (note TEXT)"));
    expect(await newer.count("relation", {})).toBe(3);
    await newer.close();
    await expect(openSqliteStore(folder)).rejects.toThrow(/has schema version \d+.*Upgrade Throughline/);
  });

  it("keeps the documents of a store from before linking, as stale ones", async () => {
    const folder = temporaryFolder();
    const record = { ...newDocument("news", "a"), kind: "document", modelVersion: "model-1" };
    const old = new Database(join(folder, "throughline.sqlite")).exec(migrations[0].source);
    old
      .prepare("INSERT INTO documents (sort_key, record) VALUES (?, ?)")
      .run(sortKey("document", record.id), JSON.stringify(record));
    old.prepare("INSERT INTO texts VALUES (?, ?)").run(record.id, story().text);
    old.exec("PRAGMA user_version = 1").close();

    const store = await openSqliteStore(folder);
    expect(await store.count("document", { stale: { is: true, modelVersion: "model-1" } })).toBe(1);
    expect(await store.loadTexts([record.id])).toMatchObject([{ text: story().text }]);
    await new Archive(store).putGraph(record, story().graph);
    expect(await store.count("fact", {})).toBe(3);
    await store.close();
  });

  it("leaves no trace of a migration that fails", async () => {
    const folder = temporaryFolder();
    const create = "CREATE TABLE notes (note TEXT);";
    await expect(openSqliteStore(folder, withOneMore(`${create} nonsense`))).rejects.toThrow("syntax error");
    await (await openSqliteStore(folder, withOneMore(create))).close();
  });

  it("lets several processes create one store and write one document at once", async () => {
    const folder = temporaryFolder();
    const script = `
      import { Archive } from "./dist/knowledge/archive.js";
      import { openSqliteStore } from "./dist/store/sqlite/openSqliteStore.js";
      const [folder, document, text, graph] = JSON.parse(process.argv[1]);
      const store = await openSqliteStore(folder);
      for (let n = 0; n < 10; n++) await new Archive(store).put(document, text, graph);
      await store.close();`;
    const input = JSON.stringify([folder, newDocument("news", "a"), story().text, story().graph]);
    const run = () => promisify(execFile)(process.execPath, ["--input-type=module", "-e", script, input]);
    await Promise.all([run(), run(), run(), run()]);

    const store = await openSqliteStore(folder);
    expect([await store.count("document", {}), await store.count("mention", {})]).toEqual([1, 8]);
    await store.close();
  });

  it("says when the folder cannot be written, or holds something else", async () => {
    const folder = temporaryFolder();
    const file = join(folder, "throughline.sqlite");
    writeFileSync(file, "This is a letter, and no database. ".repeat(20));
    await expect(openSqliteStore(join(file, "data"))).rejects.toThrow("Choose a folder that you can write to");
    await expect(openSqliteStore(folder)).rejects.toThrow("file is not a database. Restore it from a backup");
  });
});
