import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { Archive, type Entry } from "../../src/knowledge/archive.js";
import { Corrector } from "../../src/knowledge/corrections/corrector.js";
import type { Correction } from "../../src/knowledge/corrections/edit.js";
import { ChangeFeed } from "../../src/knowledge/queries/changeFeed.js";
import { countAll, countBy } from "../../src/knowledge/queries/counts.js";
import { documentId } from "../../src/store/ids.js";
import { PART_KINDS } from "../../src/store/records.js";
import { openSqliteStore } from "../../src/store/sqlite/openSqliteStore.js";
import type { Store } from "../../src/store/store.js";
import { UserError } from "../../src/text/userError.js";
import { temporaryFolder } from "../store/temporaryFolder.js";
import { neo4j, testStore } from "../store/testStore.js";
import { entryOf, everything, type Story } from "./testCollection.js";

// Few names, so that documents keep joining, parting and renaming each other's entities and facts.
const person = fc.constantFrom("Ana Reis", "Ana Reis", "Ana M. Reis", "Reis", "Bo Lind");
const firm = fc.constantFrom("Nordic Port Alliance", "NPA", "New Poets Association", "Elco", "Elco Marine");
const year = fc.constantFrom("1950", "1990", "June 1990");
const story: fc.Arbitrary<Story> = fc.oneof(
  fc.tuple(person, year).map(([a, b]): Story => [`[${a}|P1] was born in [${b}|T2].`, "R born_on P1 T2"]),
  fc.tuple(firm, firm).map(([a, b]): Story => [`[${a}|O1], known as [${b}|O1], grew.`]),
  fc.tuple(firm, firm).map(([a, b]): Story => [`[${a}|O1] was renamed [${b}|O2].`]),
  fc
    .constantFrom("Norway", "Denmark", "town")
    .map((a): Story => [`In [${a}|G2], the [Ministry of Defence|O1] ([NPA|O1]) met.`]),
  fc
    .tuple(person, fc.constantFrom("surgeon", "goalkeeper"), firm)
    .map(([a, b, c]): Story => [`[${a}|P1] is a [${b}|J2] at [${c}|O3].`, "R position P1 J2", "R employer P1 O3"]),
  fc
    .tuple(person, year)
    .map(([a, b]): Story => [
      `[${a}|P1] {won|1} the [Keel Prize|X2] in [Turku|G4] in [${b}|T3].`,
      "1 Award Recipient=P1 Prize=X2 Time=T3 Place=G4",
    ]),
  fc
    .tuple(firm, firm, fc.constantFrom("$4 million", "$5 million"), fc.constantFrom("", "future ", "neg "))
    .map(([a, b, c, flag]): Story => [
      `[${a}|O1] grew. [It|o1] is to {buy|1} [${b}|O2] for [${c}|M3].`,
      `1 Transfer-Ownership ${flag}Buyer=O1 Artifact=O2 Price=M3`,
    ]),
);
const name = fc.constantFrom(..."abcdefg");
const put = fc.record({
  name,
  story,
  date: fc.constantFrom(null, "2024-03-01", "2024-06-01"),
  lazy: fc.nat(9).map((n) => n === 9),
});
const step = fc.oneof(
  { weight: 8, arbitrary: fc.record({ put: fc.array(put, { minLength: 1, maxLength: 2 }) }) },
  { weight: 2, arbitrary: fc.record({ remove: name }) },
  {
    weight: 4,
    arbitrary: fc.record({
      correct: fc.constantFrom("merge", "merge", "split", "name", "reject", "status", "undo"),
      a: fc.nat(),
      b: fc.nat(),
    }),
  },
);

async function correct(store: Store, corrector: Corrector, collection: string, action: string, a: number, b: number) {
  const pick = async (kind, at: number, filter = {}) => {
    const found = await store.find(kind, { collection, ...filter });
    return found[at % found.length]?.id ?? "none";
  };
  const entity = await pick("entity", a);
  if (action === "merge") await corrector.mergeEntities(entity, [await pick("entity", b)]);
  if (action === "split") await corrector.splitEntity(entity, [await pick("entityChain", b, { entityId: entity })]);
  if (action === "name") await corrector.setEntityName(entity, `Name ${b % 3}`);
  if (action === "reject") await corrector.rejectRelation(await pick("relation", a));
  if (action === "status") await corrector.setRelationStatus(await pick("relation", a), "UNCERTAIN", null);
  if (action === "undo") await corrector.undo(await pick("correction", a));
}

const ANNOUNCED = ["document", "entity", "fact", "eventGroup", "correction"] as const;

async function answers(store: Store, collection: string) {
  const records = await Promise.all(
    [...ANNOUNCED, ...PART_KINDS].map((kind) => everything(store, kind, { collection })),
  );
  const entityIds = records[1].map(({ id }) => id);
  const pooled = (["fact", "eventGroup"] as const).flatMap((kind) => [
    store.find(kind, { collection }, { order: "rankKey" }),
    store.find(kind, { collection, arguments: [{ name: "alliance" }], text: "buy" }, { order: "dateKey" }),
    store.findEach(kind, "entityId", entityIds, { exceptStatus: "DENIED" }, { order: "rankKey", limit: 2 }),
    ...([["type"], ["participant"], ["place"], ["year"], ["participant", "status"], ["place", "month"]] as const).map(
      (by) => store.countBy(kind, { collection }, by, 4),
    ),
    store.countBy(kind, { collection, status: "ASSERTED" }, ["participant"], 4),
  ]);
  for (const kind of ["fact", "eventGroup"] as const) {
    for (const by of [["type", "status"], ["participant"], ["place"]] as const) {
      for (const [filter, limit] of [
        [{ collection }, 4],
        [{ collection, status: "ASSERTED" }, 2],
      ] as const) {
        expect(await countBy(store, kind, filter, by, limit)).toEqual(await store.countBy(kind, filter, by, limit));
      }
    }
  }
  for (const [kind, filter] of [
    ["entity", { type: "PERSON" }],
    ["fact", { crossSentence: true }],
  ] as const) {
    expect(await countAll(store, kind, { collection, ...filter })).toBe(
      await store.count(kind, { collection, ...filter }),
    );
  }
  const others = [
    store.find("entity", { collection, prefix: "n" }, { order: "rankKey" }),
    store.countEach("document", "entityId", entityIds, {}),
    store.countEach("relation", "entityId", entityIds, {}),
    store.edges(entityIds, { exceptStatus: "DENIED" }, 1000).then((edges) => edges.sort()),
  ];
  return { records, queries: await Promise.all([...pooled, ...others]) };
}

it("after any history, answers as a new SQLite store of the same documents and corrections, and holds no orphans", async () => {
  const { store, archive, collection, size } = await testStore();
  const [corrector, feed] = [new Corrector(store), new ChangeFeed(store)];

  const property = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 24, size: "max" }), async (steps) => {
    const start = await feed.end();
    const kept = new Map<string, Entry>();
    for (const one of steps) {
      if ("put" in one) {
        const entries = one.put.map(({ name, story, date, lazy }) => ({
          ...entryOf(collection, name, story, date),
          ...(lazy && { graph: null }),
        }));
        await archive.putAll(entries);
        for (const entry of entries) kept.set(entry.document.id, entry);
      } else if ("remove" in one) {
        expect(await archive.delete(documentId(collection, one.remove))).toBe(
          kept.delete(documentId(collection, one.remove)),
        );
      } else {
        await correct(store, corrector, collection, one.correct, one.a, one.b).catch((error) =>
          expect(error).toBeInstanceOf(UserError),
        );
      }
    }

    const ours = await answers(store, collection);
    const corrections = ours.records[4] as Correction[];
    const { items } = await feed.read(start, Infinity, collection);
    for (const id of kept.keys()) await archive.delete(id);
    for (const { id } of corrections) await corrector.undo(id);
    const orphans = await size();

    const fresh = await openSqliteStore(temporaryFolder());
    onTestFinished(() => fresh.close());
    await new Corrector(fresh).adopt(corrections);
    await new Archive(fresh).putAll([...kept.values()].reverse());
    expect(ours).toEqual(await answers(fresh, collection));
    expect(orphans).toBe(0);

    const followed = new Set<string>();
    for (const { operation, id } of items) {
      expect(followed.has(id)).toBe(operation !== "CREATED");
      if (operation === "DELETED") followed.delete(id);
      else followed.add(id);
    }
    expect([...followed].sort()).toEqual(
      ours.records
        .slice(0, ANNOUNCED.length)
        .flatMap((some) => some.map(({ id }) => id))
        .sort(),
    );
  });
  await fc.assert(property, { seed: Number(process.env.SEED ?? 6), numRuns: neo4j ? 5 : 40, endOnFailure: true });
});
