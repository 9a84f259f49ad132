import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { acceptDocument } from "../../src/knowledge/acceptDocument.js";
import { Archive } from "../../src/knowledge/archive.js";
import { openStore } from "../../src/store/openStore.js";

const LISTS = ["sentences", "mentions", "entityChains", "eventMentions", "events", "binaryRelations", "relations"];

it("reads again what another model read, and leaves lazy documents and other collections alone", async () => {
  const data = mkdtempSync(join(tmpdir(), "throughline-reextract-"));
  const store = await openStore(data, {});
  onTestFinished(() => store.close().then(() => rmSync(data, { recursive: true })));
  const older = { modelVersion: "older", ...Object.fromEntries(LISTS.map((list) => [list, []])) };
  for (const [collection, externalId, graph] of [
    ["a", "1", older],
    ["a", "lazy", null],
    ["b", "2", older],
  ]) {
    const { document, text } = acceptDocument({ collection, externalId, text: "Ana Reis married Bo Lind." });
    await new Archive(store).put(document, text, graph);
  }
  const reextract = (...flags) =>
    spawnSync(process.execPath, ["bin/throughline.js", "reextract", "--data", data, ...flags], {
      encoding: "utf8",
      env: { ...process.env, NEO4J_URI: undefined },
    }).stdout;

  expect(reextract("--collection", "a")).toBe("Read again: 1 of 1\n");
  expect(await store.count("relation", { type: "marriage" })).toBe(1);
  expect(reextract()).toBe("Read again: 1 of 1\n");
  expect(await store.count("relation", { type: "marriage" })).toBe(2);
  expect(await store.count("document", { extracted: false })).toBe(1);
});
