import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { Corrector } from "../../../src/knowledge/corrections/corrector.js";
import { allOf, restoreFrom, sqliteStore, VERSION_1, version1Lines } from "./dumps.js";

const WHOLE = readFileSync(VERSION_1, "utf8");
const LINES = version1Lines();

/** The fixture with one field of one line set to a value. */
function edited(number: number, path: string, value: unknown): string {
  const line = JSON.parse(LINES[number - 1]!);
  const steps = path.split(".");
  steps.slice(0, -1).reduce((owner, step) => owner[step], line)[steps.at(-1)!] = value;
  return LINES.with(number - 1, JSON.stringify(line)).join("\n");
}

describe("a dump of version 1", () => {
  it("restores its documents, and its corrections take effect", async () => {
    const store = await sqliteStore();
    await restoreFrom(WHOLE, store);

    expect(await allOf(store, "document")).toMatchObject([
      { collection: "inbox", externalId: "unread", modelVersion: null },
      { collection: "harbour", title: "A shipyard in Bergen ⚓", date: "2021-03-01", metadata: '{"desk":"business"}' },
      { collection: "harbour", externalId: "lind" },
    ]);
    expect(await store.count("entity", { name: "Lisbon", externalId: "Q597" })).toBe(1);
    expect(await store.count("fact", { type: "marriage", dateFrom: "2019-06-01", dateTo: "2019-06-30" })).toBe(1);
    expect(await store.count("fact", { type: "acquisition", status: "PLANNED" })).toBe(1);
    expect(await store.count("fact", { type: "birth" })).toBe(0);
    await new Corrector(store).undo((await allOf(store, "correction")).at(-1)!.id);
    expect(await store.count("fact", { type: "birth" })).toBe(1);
  });

  it("restores one collection, and says so where it has none of that name", async () => {
    const store = await sqliteStore();
    expect((await restoreFrom(WHOLE, store, { collection: "inbox" })).written).toEqual({
      documents: 1,
      corrections: 0,
    });
    await expect(restoreFrom(WHOLE, store, { collection: "Inbox" })).rejects.toThrow('has no collection "Inbox"');
  });

  it("keeps the time of a correction in UTC", async () => {
    const store = await sqliteStore();
    await restoreFrom(edited(2, "madeAt", "2020-01-01T01:30:00+01:30"), store);
    expect((await allOf(store, "correction"))[0]?.madeAt).toBe("2020-01-01T00:00:00.000Z");
  });

  const reversed = (_: string, value: unknown): unknown =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  it.each([
    ["a byte-order mark, CRLF and blank lines", `\ufeff${LINES.join("\r\n\r\n")}`],
    ["keys in another order", LINES.map((line) => JSON.stringify(JSON.parse(line, reversed))).join("\n")],
    ["gzip", gzipSync(WHOLE)],
  ])("is read with %s", async (_, content) => {
    expect((await restoreFrom(content, await sqliteStore())).written).toEqual({ documents: 3, corrections: 3 });
  });
});

it.each<[string, string | Buffer, RegExp]>([
  ["nothing", "\n", /is empty/],
  ["another kind of file", '{"text": "Hello."}\n', /line 1: this is not the header of a dump/],
  ["a later version", edited(1, "version", 2), /line 1: the dump has version 2, and this release reads up to 1/],
  ["UTF-16", Buffer.from(`\ufeff${WHOLE}`, "utf16le"), /line 1: it is not UTF-8/],
  ["a cut after a line", LINES.slice(0, -1).join("\n"), /line 7: the dump is cut short/],
  ["a cut within a line", WHOLE.slice(0, -200), /line 7: the dump is cut short/],
  ["cut gzip data", gzipSync(WHOLE).subarray(0, -4), /the gzip data is cut short/],
  ["a lost line", LINES.toSpliced(4, 1).join("\n"), /line 7: the trailer counts 3 documents .* has 2 documents/],
  ["two dumps", WHOLE + WHOLE, /line 9: there is more after the trailer/],
  ["a repeated document", LINES.with(6, LINES[5]!).join("\n"), /line 7: this document is repeated/],
  ["a repeated correction", LINES.with(2, LINES[1]!).join("\n"), /line 3: an earlier line has this correction/],
  ["broken JSON", LINES.with(5, "{").join("\n"), /line 6: not JSON/],
  ["an unknown field", edited(7, "language", "en"), /line 7: Unrecognized key: "language"/],
  ["a wrong type", edited(7, "graph.relations.0.confidence", "high"), /line 7: "graph.relations.0.confidence"/],
  ["another id", edited(7, "externalId", "other"), /line 7: The id is not that of this collection/],
  ["a changed correction", edited(2, "edit.value", "Q1"), /line 2: The id is not that of this collection and edit/],
  ["a changed text", edited(5, "text", "Other words."), /line 5: .* do not match the contentHash/],
  ["a relative URL", edited(5, "url", "story.html"), /line 5: The url must be absolute/],
  ["a dangling key", edited(7, "graph.relations.0.arguments.0.chain", "x"), /line 7: .* entityChain x, and does not/],
  ["a dangling mention", edited(7, "graph.entityChains.0.mentions", ["x"]), /line 7: .* does not list the mentions/],
  ["a missing sentence", edited(7, "graph.relations.0.evidence", [9]), /line 7: .* sentence #9/],
  ["a shifted offset", edited(6, "graph.mentions.0.start", 3), /line 6: The mention .* is not what the text has/],
  ["an offset past the end", edited(7, "graph.sentences.1.end", 999), /line 7: The sentence 1 is not what the text/],
])("refuses a file with %s, and writes nothing", async (_, content, message) => {
  const store = await sqliteStore();
  await expect(restoreFrom(content, store)).rejects.toMatchObject({
    name: "UserError",
    message: expect.stringMatching(message),
  });
  expect(await store.feedLength()).toBe(0);
});
