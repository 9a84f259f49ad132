import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Filter } from "../../src/store/filter.js";
import type { Kind } from "../../src/store/records.js";
import type { StoreReader } from "../../src/store/store.js";
import { unsavedReader } from "../../src/store/unsavedReader.js";
import { newDocument, saga, story } from "./graphs.js";
import { testStore } from "./testStore.js";

/** Stores the story, and finds keys in it. Each answer must agree with the count and with the reader in memory. */
async function storyFinder(bride?: string): Promise<(kind: Kind, filter: Filter) => Promise<string[]>> {
  const { archive, store, collection } = await testStore();
  const { text, graph } = story(bride);
  const document = newDocument(collection, "a");
  await archive.put(document, text, graph);
  const unsaved: StoreReader = unsavedReader(document, text, graph);
  return async (kind, criteria) => {
    const filter = { collection, ...criteria };
    const found = await store.find(kind, filter);
    expect(await store.count(kind, filter)).toBe(found.length);
    expect(await store.find(kind, { ...filter, documentIds: [document.id] })).toEqual(found);
    expect(await unsaved.find(kind, filter)).toEqual(found);
    return found.map(({ id }) => id.split(":")[2] ?? "document");
  };
}

describe("a store's filters", () => {
  it.each<[Kind, Filter, string[]]>([
    ["relation", {}, ["marriage", "acquisition", "location"]],
    ["relation", { collection: "no such\0collection" }, []],
    ["relation", { type: "marriage", crossSentence: true }, ["marriage"]],
    ["relation", { crossSentence: false, ended: true }, ["location"]],
    ["relation", { status: "PLANNED" }, ["acquisition"]],
    ["relation", { minConfidence: 0.85 }, ["marriage"]],
    ["relation", { minConfidence: 0.1 + 0.2 }, ["marriage", "acquisition", "location"]],
    ["relation", { dateFrom: "2019-06-30" }, ["marriage"]],
    ["relation", { dateFrom: "2019-07-01" }, []],
    ["relation", { dateTo: "2019-06-01" }, ["marriage"]],
    ["relation", { dateTo: "2019-05-31" }, []],
    ["relation", { arguments: [{ role: "place" }] }, ["marriage", "location"]],
    ["relation", { arguments: [{ name: "okafor" }] }, ["marriage", "acquisition"]],
    ["relation", { arguments: [{ role: "buyer", name: "okafor" }] }, ["acquisition"]],
    ["relation", { arguments: [{ role: "buyer", name: "nordkai" }] }, []],
    ["relation", { arguments: [{ name: "okafor" }, { name: "zoe" }] }, ["marriage"]],
    ["relation", { arguments: [{ name: "okafor zoe" }] }, []],
    ["relation", { text: "shipyard wedding" }, ["marriage"]],
    ["relation", { text: "married buy", arguments: [{ name: "tomas" }] }, ["acquisition"]],
    ["event", { type: "Life.Marry", generic: false, text: "lisbon" }, ["marry"]],
    ["event", { arguments: [{ role: "Buyer", name: "Tomas" }] }, ["deal"]],
    ["entityChain", { type: "PERSON", named: true }, ["bride", "tomas"]],
    ["entityChain", { type: "PERSON", minConfidence: 0.7, name: "OKAFOR, Tomas" }, ["tomas"]],
    ["entityChain", { text: "shipyard married" }, ["bride"]],
    ["document", { text: "nordkai shipyard" }, ["document"]],
    ["document", { text: "ship" }, []],
  ])("finds %s by %j", async (kind, filter, keys) => {
    const find = await storyFinder();
    expect(await find(kind, filter)).toEqual(keys);
  });

  const long = "x".repeat(40_000);
  it.each<[string, string, string[], string[]]>([
    ["accents and case", "Zoë Straße", ["zoe", "ZOË", "Zoe\u0308", "strasse"], ["zo"]],
    ["punctuation", "A/B Holm (Oslo)", ["a/b", "holm (", '"holm"', "holm*", "-holm", "oslo:"], ["holm OR nobody"]],
    ["quotes", "Mara O'Neil", ["o’neil", "O'Neil') --", 'mara" \\'], ["oneil"]],
    ["wildcards", "Mara_Lind 100%", ["mara_lind", "100%"], ["ma%", "m_ra", "ma*", "mar?"]],
    ["operators", "And Or Not", ["AND", "OR NOT"], ["NEAR"]],
    ["NUL and lone surrogates", "Mara\0Lind \udc00", ["lind\0", "\ud800mara"], ["maralind"]],
    ["other scripts", "Ольга 王芳 Οδός 𐐀", ["ольга", "王芳", "ΟΔΟΣ", "𐐨"], ["王"]],
    ["hyphenation", "Hal\u00advor-\r\nsen ﬁnch", ["finch"], ["hal"]],
    ["a word broken across lines", "Halvor-\r\nsen", ["halvorsen", "halvor-sen"], ["halvors"]],
    ["very long words", `Mara ${long}`, [long], [`${long}x`, long.slice(0, 64), long.slice(0, 255)]],
    ["very long names", `${"Mara ".repeat(10_000)}Lind`, ["lind mara"], ["lund"]],
  ])("matches words whatever their %s", async (_, name, hits, misses) => {
    const find = await storyFinder(name);
    for (const words of [...hits, ...misses]) {
      const found = [
        ...(await find("entityChain", { name: words })),
        ...(await find("relation", { arguments: [{ name: words }] })),
        ...(await find("event", { text: words })),
        ...(await find("document", { text: words })),
      ];
      expect(found, words.slice(0, 30)).toEqual(hits.includes(words) ? ["bride", "marriage", "marry", "document"] : []);
    }
  });

  it("finds a name by any text that it holds", async () => {
    const { archive, store, collection } = await testStore();
    const word = fc.string({ unit: "binary", maxLength: 8 }).map((noise) => `q${noise}q`);
    const property = fc.asyncProperty(word, async (name) => {
      const { text, graph } = story(`Mara ${name}`);
      await archive.put(newDocument(collection, "a"), text, graph);
      expect(await store.count("entityChain", { collection, name })).toBe(1);
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  it("refuses a search with no words or too many", async () => {
    const { store } = await testStore();
    const many = Array.from({ length: 33 }, (_, n) => n).join(" ");
    await expect(store.find("document", { text: "%" })).rejects.toThrow("text must hold 1 to 32 words");
    await expect(store.count("entityChain", { name: many })).rejects.toThrow("holds 33");
    await expect(store.find("event", { arguments: Array(9).fill({}) })).rejects.toThrow("at most 8 arguments");
  });

  it("finds documents by date, by whether they were read, and by which model", async () => {
    const { archive, store, collection } = await testStore();
    const { text, graph } = story();
    await archive.put(newDocument(collection, "unread", { date: "2020-01-01" }), text, null);
    await archive.put(newDocument(collection, "old", { date: "2021-01-01" }), text, graph);
    await archive.put(newDocument(collection, "new"), text, { ...graph, modelVersion: "model-2" });
    const find = async (filter: Filter): Promise<string[]> => {
      const ids = (await store.find("document", { collection, ...filter })).map(({ id }) => id);
      return (await store.load("document", ids)).map(({ externalId }) => externalId).sort();
    };

    expect(await find({ extracted: false, text: "nordkai" })).toEqual(["unread"]);
    expect(await find({ extracted: true })).toEqual(["new", "old"]);
    expect(await find({ stale: { is: true, modelVersion: "model-2" } })).toEqual(["old"]);
    expect(await find({ stale: { is: false, modelVersion: "model-2" } })).toEqual(["new", "unread"]);
    expect(await find({ dateFrom: "2020-01-02" })).toEqual(["old"]);
    expect(await find({ dateFrom: "2020-01-01", dateTo: "2020-01-01" })).toEqual(["unread"]);
    expect(await find({ documentIds: [] })).toEqual([]);
  });

  it.each<Filter>([{}, { text: "married" }])(
    "pages by document and text order, despite deletions: %j",
    async (criteria) => {
      const { archive, store, collection } = await testStore();
      const { text, graph } = saga(11);
      const documents = ["a", "b", "c"].map((name) => newDocument(collection, name));
      for (const document of documents) await archive.put(document, text, graph);
      const [first = "", ...rest] = documents.map(({ id }) => id).sort();
      const marriages = (id: string): string[] => Array.from({ length: 11 }, (_, n) => `${id}:relation:marriage${n}`);
      const filter = { ...criteria, collection, type: "marriage" };

      const page = await store.find("relation", filter, { limit: 11 });
      expect(page.map(({ id }) => id)).toEqual(marriages(first));
      await archive.delete(first);
      const after = page.at(-1)?.sortKey;
      expect((await store.find("relation", filter, { after })).map(({ id }) => id)).toEqual(rest.flatMap(marriages));
      const documentIds = [...rest, ...rest].reverse();
      expect(await store.find("relation", { ...filter, documentIds }, { after, limit: 12 })).toEqual(
        await store.find("relation", filter, { limit: 12 }),
      );
    },
  );
});
