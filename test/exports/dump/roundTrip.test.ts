import { describe, expect, it } from "vitest";
import { dumpLines } from "../../../src/exports/dump/dumpLines.js";
import { acceptDocument, type DocumentInput } from "../../../src/knowledge/acceptDocument.js";
import { Archive, type Entry } from "../../../src/knowledge/archive.js";
import { Corrector } from "../../../src/knowledge/corrections/corrector.js";
import type { Plan, Store, StoreReader } from "../../../src/store/store.js";
import { saga, story } from "../../store/graphs.js";
import { testStore } from "../../store/testStore.js";
import { allOf, contentsOf, dumpOf, restoreFrom, sqliteStore } from "./dumps.js";

function told(collection: string, externalId: string, bride?: string, fields: Partial<DocumentInput> = {}): Entry {
  const { text, graph } = story(bride);
  return { ...acceptDocument({ collection, externalId, text, ...fields }), graph };
}

/** Read and unread documents, and a correction of every kind. */
async function fill(store: Store, collection: string): Promise<void> {
  const metadata = JSON.parse('{"__proto__": [1, null], "tag": "a\\u0000\\n\\u2028b"}');
  const details = { title: '"Zoë"\n💍', url: "https://example.com/a b", date: "2020-02-29", metadata };
  const entries = [
    told(collection, "first", undefined, details),
    told(collection, "second", "Zoe Brandt", { wikidata: true }),
    told(collection, "third"),
    told(collection, "deleted", "Ana Reis"),
    { ...acceptDocument({ collection, text: "Nobody has read this\u0000 yet.\r\n" }), graph: null },
  ];
  const [first, second, third, deleted] = entries.map(({ document }) => document.id);
  await new Archive(store).putAll(entries);
  const corrector = new Corrector(store);
  const entity = async (name: string) =>
    (await allOf(store, "entity", collection)).find((one) => one.name === name)!.id;
  await corrector.mergeEntities(await entity("Zoë Halvorsen"), [await entity("Zoe Brandt")], "Her maiden name.");
  await corrector.splitEntity(await entity("Tomas Okafor"), [`${third}:entityChain:tomas`]);
  await corrector.setEntityExternalId(await entity("Lisbon"), "Q597");
  await corrector.setEntityName(await entity("Nordkai"), "Nordkai AS");
  await corrector.acceptRelation(`${first}:relation:marriage`);
  await corrector.rejectRelation(`${first}:relation:location`);
  await corrector.setRelationStatus(`${second}:relation:acquisition`, "DENIED", null);
  await corrector.setRelationArgument(`${second}:relation:marriage`, "place", []);
  const owned = { role: "owned", text: "a shipyard", type: "FACILITY" } as const;
  const owner = { role: "owner", text: "Zoë Halvorsen" };
  await corrector.addRelation({ documentId: first!, type: "ownership", arguments: [owner, owned] });
  await corrector.rejectRelation(`${deleted}:relation:marriage`);
  await new Archive(store).delete(deleted!);
}

describe("a dump from SQLite, restored to the store of this run", () => {
  it("gives equal records of every kind, and corrections that can still be undone", async () => {
    const [source, { store, collection }] = [await sqliteStore(), await testStore()];
    await fill(source, collection);
    const dump = await dumpOf(source);

    expect((await restoreFrom(dump, store)).written).toEqual({ documents: 4, corrections: 10 });
    const corrected = await contentsOf(source, collection);
    expect(Object.values(corrected).every((records) => records.length > 0)).toBe(true);
    expect(await contentsOf(store, collection)).toEqual(corrected);
    const records = (text: string): unknown[] =>
      text
        .trimEnd()
        .split("\n")
        .slice(1)
        .map((line) => JSON.parse(line));
    expect(records(await dumpOf(store, collection))).toEqual(records(dump));

    for (const { id } of await allOf(source, "correction"))
      for (const one of [source, store]) await new Corrector(one).undo(id);
    expect(await contentsOf(store, collection)).toEqual(await contentsOf(source, collection));
    expect(await store.count("relation", { collection, type: "location" })).toBe(3);
    expect(await store.count("relation", { collection, type: "ownership" })).toBe(0);
  });

  it("goes on after a run that was stopped between two batches", async () => {
    const [source, { store, collection }] = [await sqliteStore(), await testStore()];
    const { text, graph } = saga(100);
    const entries = ["a", "b", "c"].map((externalId) => ({
      ...acceptDocument({ collection, externalId, text }),
      graph,
    }));
    await new Archive(source).putAll(entries);
    const dump = await dumpOf(source);

    const stop = (): never => {
      throw new Error("Stopped.");
    };
    await expect(restoreFrom(dump, store, { onRestored: stop })).rejects.toThrow("Stopped.");
    expect(await restoreFrom(dump, store)).toMatchObject({ present: { documents: 2 }, written: { documents: 1 } });
    for (const kind of ["document", "entity", "fact", "eventGroup"] as const)
      expect(await allOf(store, kind, collection)).toEqual(await allOf(source, kind, collection));
  });

  it.each([
    ["another document", (collection: string) => told(collection, "other", "Ana Reis"), 2],
    ["another text", (collection: string) => told(collection, "first", "Ana Reis"), 1],
    ["another title", (collection: string) => told(collection, "first", undefined, { title: "Newer" }), 1],
  ])("leaves a collection that holds %s alone, unless it is to merge", async (_, other, merged) => {
    const [source, { store, archive, collection }] = [await sqliteStore(), await testStore()];
    const own = told(collection, "first");
    await new Archive(source).putAll([own]);
    await archive.putAll([other(collection)]);
    const [dump, before] = [await dumpOf(source), await contentsOf(store, collection)];

    await expect(restoreFrom(dump, store)).rejects.toThrow(/holds 1 document and 0 corrections that .* --merge/);
    expect(await contentsOf(store, collection)).toEqual(before);
    await restoreFrom(dump, store, { merge: true });
    expect(await store.load("document", [own.document.id])).toMatchObject([own.document]);
    expect(await store.count("document", { collection })).toBe(merged);
  });

  it("takes a correction that was made since for other data", async () => {
    const [source, { store, collection }] = [await sqliteStore(), await testStore()];
    const own = told(collection, "first");
    await new Archive(source).putAll([own]);
    const dump = await dumpOf(source);
    await restoreFrom(dump, store);
    await new Corrector(store).rejectRelation(`${own.document.id}:relation:marriage`);
    await expect(restoreFrom(dump, store)).rejects.toThrow("holds 0 documents and 1 correction");
  });
});

describe("a dump of the store of this run", () => {
  it.each([
    [
      "replacement",
      (other: Store, { document }: Entry) => new Archive(other).putAll([told(document.collection, "a", "Al Li")]),
    ],
    [
      "re-extraction",
      (other: Store, { document }: Entry) =>
        new Archive(other).putGraph(document, { ...story().graph, modelVersion: "model-2", relations: [] }),
    ],
    [
      "correction",
      (other: Store, { document }: Entry) => new Corrector(other).rejectRelation(`${document.id}:relation:marriage`),
    ],
    ["deletion", (other: Store, { document }: Entry) => new Archive(other).delete(document.id)],
  ])("holds a document as it was before a %s that begins while it is read", async (_, change) => {
    const { store, archive, collection, reopen } = await testStore();
    const [entry, other] = [told(collection, "a"), await reopen()];
    await archive.putAll([entry]);

    let changed: Promise<unknown> | undefined;
    // Once the reading of the graph has begun, the other connection gets ample time to write.
    const interrupted = <Reader extends StoreReader>(reader: Reader): Reader =>
      Object.assign(Object.create(reader), {
        async find(...request: Parameters<StoreReader["find"]>) {
          if (request[0] === "relation")
            await Promise.race([
              (changed ??= change(other, entry)),
              new Promise((resolve) => setTimeout(resolve, 300)),
            ]);
          return reader.find(...request);
        },
      });
    const watched = Object.assign(interrupted(store), {
      write: <T>(name: string, plan: Plan<T>) => store.write(name, (reader) => plan(interrupted(reader))),
    });
    const [, line] = (await dumpOf(watched, collection)).split("\n");
    expect(changed).toBeDefined();
    await changed;
    const { text, graph } = JSON.parse(line!);
    expect({ text, graph: { ...graph, binaryRelations: [] } }).toEqual(story());
  });

  it("does not keep writers waiting while its reader is slow", async () => {
    const { store, archive, collection } = await testStore();
    await archive.putAll([told(collection, "a"), told(collection, "b")]);
    let lines = 0;
    for await (const line of dumpLines(store, { collection })) {
      lines += line.split("\n").length - 1;
      await archive.putAll([told(collection, "a")]);
    }
    expect(lines).toBe(4);
  });

  it("refuses a collection that does not exist", async () => {
    const { store, collection } = await testStore();
    await expect(dumpOf(store, collection)).rejects.toThrow(`nothing to dump in the collection "${collection}"`);
  });
});
