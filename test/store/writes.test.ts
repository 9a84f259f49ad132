import { describe, expect, it } from "vitest";
import type { DocumentGraph } from "../../src/extraction/documentGraph.js";
import { Archive } from "../../src/knowledge/archive.js";
import { documentId } from "../../src/store/ids.js";
import { PART_KINDS } from "../../src/store/records.js";
import type { NewDocument, Store } from "../../src/store/store.js";
import { toParts } from "../../src/store/toParts.js";
import { newDocument, saga, story } from "./graphs.js";
import { testStore } from "./testStore.js";

const { text, graph } = story();

async function expectToHold(store: Store, document: NewDocument, graph: DocumentGraph): Promise<void> {
  const parts = toParts(document, graph);
  for (const kind of PART_KINDS) {
    const ids = (await store.find(kind, { documentIds: [document.id] })).map(({ id }) => id);
    const loaded = new Map((await store.load(kind, ids)).map((record) => [record.id, record]));
    const unlinked = (part?: object) => ({ ...part, entityId: null, factId: null, eventGroupId: null, variant: null });
    expect(ids.map((id) => unlinked(loaded.get(id)))).toEqual(parts[kind].map(unlinked));
  }
}

describe("a store", () => {
  it("gives back the document, its text and every record, in text order", async () => {
    const { archive, store, collection } = await testStore();
    const details = { title: "Vows", url: "https://example.com/a", metadata: '{"desk":"society"}' };
    const document = newDocument(collection, "a", { ...details, date: "2020-01-02", wikidata: true });
    await archive.put(document, text, graph);

    expect(await store.load("document", [document.id, document.id, "absent"])).toEqual([
      { ...document, kind: "document", modelVersion: "model-1" },
    ]);
    expect(await store.loadTexts([document.id, "absent"])).toEqual([{ id: document.id, contentHash: "first", text }]);
    expect(await store.load("relation", [document.id])).toEqual([]);
    await expectToHold(store, document, graph);
  });

  it("makes ids from content, and links both ways", async () => {
    const { archive, store, collection } = await testStore();
    const document = newDocument(collection, "a");
    await archive.put(document, text, graph);

    const [tomas] = await store.load("entityChain", [`${document.id}:entityChain:tomas`]);
    expect(tomas).toMatchObject({
      name: "Tomas Okafor",
      groupIds: [`${document.id}:entityChain:couple`],
      relationIds: [`${document.id}:relation:marriage`, `${document.id}:relation:acquisition`],
    });
    expect(documentId("default", "a")).toBe("d91066dc2ef65302c16125a2");
    expect(documentId("a", "bc")).not.toBe(documentId("ab", "c"));
  });

  it("keeps NUL, quotes and emoji, and makes U+FFFD of a lone surrogate", async () => {
    const { archive, store, collection } = await testStore();
    const odd = "a\0b '\"\\ $x 🚢 \ud800";
    const document = newDocument(collection, odd, { title: odd });
    const told = story(odd);
    await archive.put(document, told.text, told.graph);

    const kept = odd.toWellFormed();
    expect(await store.load("document", [document.id])).toMatchObject([{ externalId: kept, title: kept }]);
    expect(await store.loadTexts([document.id])).toMatchObject([{ text: told.text.toWellFormed() }]);
    expect(await store.count("document", { collection, externalId: odd })).toBe(1);
    expect(await store.count("document", { collection, externalId: "a" })).toBe(0);
    await expectToHold(store, document, story(kept).graph);
  });

  it("replaces and deletes a document without leaving anything, or touching another", async () => {
    const { archive, store, collection, size } = await testStore();
    const [kept, changing] = [newDocument(collection, "kept"), newDocument(collection, "changing")];
    await archive.put(kept, text, graph);
    const one = await size();

    const long = saga(3);
    await archive.put({ ...changing, title: "Old" }, long.text, long.graph);
    const next = story("Mara Lind");
    await archive.put(changing, next.text, next.graph);
    await expectToHold(store, changing, next.graph);
    expect(await store.load("document", [changing.id])).toMatchObject([{ title: null }]);
    expect(await store.count("document", { collection, text: "Halvorsen" })).toBe(1);
    expect(await size()).toBeGreaterThan(one);

    expect(await archive.delete(changing.id)).toBe(true);
    expect(await archive.delete(changing.id)).toBe(false);
    expect(await archive.delete(`${kept.id}:relation:marriage`)).toBe(false);
    expect(await size()).toBe(one);
    await expectToHold(store, kept, graph);
  });

  it("keeps the old graph when a write fails midway", async () => {
    const { archive, store, collection } = await testStore();
    const document = newDocument(collection, "a");
    await archive.put(document, text, graph);

    const broken = { ...story("Mara Lind", "model-2").graph, events: [] };
    await expect(archive.putGraph(document, broken)).rejects.toThrow("does not hold it");
    await expect(archive.put({ ...document, contentHash: "second" }, "New.", broken)).rejects.toThrow(
      "does not hold it",
    );
    expect(await store.load("document", [document.id])).toMatchObject([
      { contentHash: "first", modelVersion: "model-1" },
    ]);
    await expectToHold(store, document, graph);
  });

  it("changes the graph and the details independently", async () => {
    const { archive, store, collection } = await testStore();
    const document = newDocument(collection, "a", { url: "https://example.com" });
    await archive.put(document, text, null);
    expect(await store.load("document", [document.id])).toMatchObject([{ modelVersion: null }]);

    const details = { title: "Vows", url: null, metadata: "{}" };
    expect(await archive.putDetails(document, details)).toBe(true);
    expect(await archive.putGraph(document, saga(2).graph)).toBe(true);
    expect(await archive.putGraph(document, graph)).toBe(true);
    expect(await store.load("document", [document.id])).toMatchObject([{ ...details, modelVersion: "model-1" }]);
    await expectToHold(store, document, graph);
  });

  it("ignores a graph or details that come after the document was replaced or deleted", async () => {
    const { archive, store, collection, size } = await testStore();
    const document = newDocument(collection, "a");
    const details = { title: "Late", url: null, metadata: null };
    await archive.put({ ...document, contentHash: "second" }, "Another text.", null);
    expect([await archive.putGraph(document, graph), await archive.putDetails(document, details)]).toEqual([
      false,
      false,
    ]);
    expect(await store.load("document", [document.id])).toMatchObject([{ title: null, modelVersion: null }]);

    await archive.delete(document.id);
    expect([await archive.putGraph(document, graph), await archive.putDetails(document, details)]).toEqual([
      false,
      false,
    ]);
    expect(await size()).toBe(0);
  });

  it("holds exactly one writer's graph after many write one document at once", async () => {
    const { archive, store, collection, reopen, size } = await testStore();
    const other = new Archive(await reopen());
    const document = newDocument(collection, "contested");
    const version = (times: number): NewDocument => ({ ...document, contentHash: String(times) });

    for (let round = 0; round < 4; round++) {
      await Promise.all(
        [1, 2, 3, 4].flatMap((times) => [
          archive.put(version(times), saga(times).text, saga(times).graph),
          other.putGraph(version(times), saga(times).graph),
          times === round && other.delete(document.id),
        ]),
      );
      const [winner] = await store.load("document", [document.id]);
      await expectToHold(store, document, winner ? saga(Number(winner.contentHash)).graph : emptied(graph));
      await archive.delete(document.id);
      expect(await size()).toBe(0);
    }
  });

  it("writes a document that takes several batches", async () => {
    const { archive, store, collection, size } = await testStore();
    const document = newDocument(collection, "long");
    const long = saga(300);
    await archive.put(document, long.text, long.graph);
    await expectToHold(store, document, long.graph);
    await archive.delete(document.id);
    expect(await size()).toBe(0);
  });
});

function emptied(graph: DocumentGraph): DocumentGraph {
  return { ...graph, sentences: [], mentions: [], entityChains: [], eventMentions: [], events: [], relations: [] };
}
