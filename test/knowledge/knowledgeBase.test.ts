import { describe, expect, it } from "vitest";
import type { DocumentInput } from "../../src/knowledge/acceptDocument.js";
import type { DocumentRecord } from "../../src/store/records.js";
import type { Store } from "../../src/store/store.js";
import { HALVORSEN, LIND, testKnowledge } from "./testKnowledge.js";

async function stored(store: Store, id: string): Promise<DocumentRecord> {
  const [document] = await store.load("document", [id]);
  if (!document) throw new Error("The document is not stored.");
  return document;
}

describe("ingesting", () => {
  it("reads again only when the text, the date or the wikidata option changes", async () => {
    const { knowledge, store, collection, readings } = await testKnowledge();
    let input: DocumentInput = { collection, externalId: "a", text: HALVORSEN };
    const change = async (fields: Partial<DocumentInput>): Promise<[string, number]> => {
      input = { ...input, ...fields };
      return [(await knowledge.ingest(input)).outcome, readings.length];
    };

    expect(await change({})).toEqual(["CREATED", 1]);
    expect(await change({})).toEqual(["UNCHANGED", 1]);
    expect(await change({ title: "Vows", url: "https://example.com", metadata: { a: 1 } })).toEqual(["UPDATED", 1]);
    expect(await change({ date: "2020-01-02" })).toEqual(["REPLACED", 2]);
    expect(await change({ date: "2020-01-02T09:00:00Z" })).toEqual(["UNCHANGED", 2]);
    expect(await change({ wikidata: true })).toEqual(["REPLACED", 3]);
    expect(await change({ text: LIND, title: "\ud800" })).toEqual(["REPLACED", 4]);
    expect(await change({})).toEqual(["UNCHANGED", 4]);
    expect(await store.count("entityChain", { collection, name: "Okafor" })).toBe(0);
    expect(await store.count("entityChain", { collection, name: "Mara Lind" })).toBe(1);
  });

  it("names a document by its text when it has no externalId", async () => {
    const { knowledge, collection } = await testKnowledge();
    const ingest = async (text: string) => (await knowledge.ingest({ collection, text }, { lazy: true })).outcome;
    expect([await ingest(LIND), await ingest(HALVORSEN), await ingest(LIND)]).toEqual([
      "CREATED",
      "CREATED",
      "UNCHANGED",
    ]);
  });

  it.each<[Partial<DocumentInput>, string, string]>([
    [{ text: " \n" }, "EMPTY_TEXT", "text"],
    [{ text: "word ".repeat(200_001) }, "TEXT_TOO_LONG", "text"],
    [{ date: "2019-02-30" }, "INVALID_DATE", "date"],
    [{ collection: " " }, "INVALID_INPUT", "collection"],
    [{ externalId: "a\0b" }, "INVALID_INPUT", "externalId"],
    [{ externalId: "é".repeat(1025) }, "INVALID_INPUT", "externalId"],
    [{ url: "example.com/story" }, "INVALID_INPUT", "url"],
    [{ metadata: { note: "x".repeat(70_000) } }, "INVALID_INPUT", "metadata"],
  ])("refuses bad input, even when lazy, and stores nothing (%#)", async (fields, code, field) => {
    const { knowledge, collection, size } = await testKnowledge();
    const ingesting = knowledge.ingest({ collection, text: LIND, ...fields }, { lazy: true });
    await expect(ingesting).rejects.toMatchObject({ code, field });
    expect(await size()).toBe(0);
  });
});

describe("a lazy document", () => {
  it("is read once, even for a caller who loaded it before that", async () => {
    const { knowledge, store, collection, readings } = await testKnowledge();
    const { id } = await knowledge.ingest({ collection, text: LIND }, { lazy: true });
    const unread = await stored(store, id);
    expect(readings).toEqual([]);

    await Promise.all([1, 2, 3].map(() => knowledge.ensureExtracted(unread)));
    await knowledge.ensureExtracted(unread);
    expect(readings).toEqual([LIND]);
    expect((await stored(store, id)).modelVersion).toBe(knowledge.model.version);
  });

  it("is read when it is ingested again eagerly, and then stays read", async () => {
    const { knowledge, store, collection } = await testKnowledge();
    const ingest = async (lazy: boolean) => (await knowledge.ingest({ collection, text: LIND }, { lazy })).outcome;
    expect([await ingest(true), await ingest(false), await ingest(true)]).toEqual(["CREATED", "UPDATED", "UNCHANGED"]);
    expect(await store.count("sentence", { collection })).toBe(2);
  });
});

describe.each(["lazy reading", "re-extraction"])("a %s that is overtaken", (way) => {
  async function setUp() {
    const test = await testKnowledge();
    const { knowledge, store, collection } = test;
    const input = { collection, externalId: "a", text: HALVORSEN };
    const { id } = await knowledge.ingest(input, { lazy: true });
    const document = await stored(store, id);
    const read = () => (way === "lazy reading" ? knowledge.ensureExtracted(document) : knowledge.reextract(id));
    return { ...test, id, input, read };
  }

  it("does not bring a deleted document back", async () => {
    const { knowledge, id, read, afterNextReading, size } = await setUp();
    afterNextReading(() => knowledge.delete(id));
    await expect(read()).rejects.toMatchObject({ code: "DOCUMENT_CHANGED" });
    expect(await size()).toBe(0);
  });

  it("does not overwrite a new text's graph", async () => {
    const { knowledge, store, collection, input, read, afterNextReading } = await setUp();
    afterNextReading(() => knowledge.ingest({ ...input, text: LIND }));
    await expect(read()).rejects.toMatchObject({ code: "DOCUMENT_CHANGED" });
    expect(await store.count("sentence", { collection })).toBe(2);
  });

  it("keeps a new title", async () => {
    const { knowledge, store, id, input, read, afterNextReading } = await setUp();
    afterNextReading(() => knowledge.ingest({ ...input, title: "Vows" }, { lazy: true }));
    await read();
    expect(await stored(store, id)).toMatchObject({ title: "Vows", modelVersion: knowledge.model.version });
  });
});
