import { join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, it, onTestFinished } from "vitest";
import { ScopedStore } from "../../src/access/scopedStore.js";
import { Jobs } from "../../src/jobs/jobs.js";
import { TaskRunner } from "../../src/jobs/taskRunner.js";
import { dropPack, forgetUnusedPacks } from "../../src/knowledge/packs/changePacks.js";
import { storedOntology, storedPacks } from "../../src/store/storedPacks.js";
import { contentsOf, dumpOf, restoreFrom, sqliteStore } from "../exports/dump/dumps.js";
import { testCollection } from "../knowledge/testCollection.js";
import { temporaryFolder } from "../store/temporaryFolder.js";
import { disposable } from "../store/testStore.js";
import { packProcess, textOf } from "./packProcess.js";
import { BUYOUTS, recalls } from "./recalls.js";

const BRIO = "2× recall(company: Elco, product: Brio, cost: $4 million, date: May 2021, place: Norway)";
const TUNDRA = "1× recall(company: Elco, product: Tundra)";

/** The required role `company` becomes `firm`, and `cost` goes. */
const REVISED = recalls(({ relations: [relation], rules: [rule] }) => {
  relation.roles = relation.roles.filter(({ name }) => name !== "cost");
  [relation.roles[0].name, relation.required] = ["firm", ["firm"]];
  rule.roles = { firm: "Company", product: "Product", date: "Time", place: "Place" };
});

async function withRecalls() {
  const test = await testCollection();
  const start = async (...packs: object[]) => packProcess(await test.reopen(), test.collection, ...packs);
  // It runs from before the store has a pack.
  const plain = await start();
  const reader = await start(recalls());
  await reader.ingest("first", "again", "other");
  const relationOf = async (name: string) => (await test.all("relation", { documentIds: [test.idOf(name)] }))[0];
  return { ...test, start, plain, reader, relationOf };
}

// Packs belong to a whole store, so these keep off one that is somebody's own.
describe.runIf(disposable)("a store with a pack", () => {
  it("pools its events and relations by the pack's rules", async () => {
    const { reader, facts, events } = await withRecalls();
    await reader.ingest("kettles", "toasters");
    expect(await facts()).toEqual([
      "1× recall(company: Brisk, product: kettles)",
      "1× recall(company: Brisk, product: toasters)",
      TUNDRA,
      BRIO,
    ]);
    expect((await events()).filter((one) => one.startsWith("2×"))).toEqual([
      "2× Product.Recall(Company: Elco, Product: Brio, Cost: $4 million, Time: May 2021, Place: Norway)",
    ]);
  });

  it("is answered for by a running server that lacks the pack", async () => {
    const { ask, get, rows } = await (await withRecalls()).plain.serve();
    const data = await ask(`{
      ontology { packs { name } eventTypes { name pack } relationTypes { name pack } }
      facts(filter: { type: "recall", arguments: [{ role: "product", name: "Brio" }] }) { totalCount }
      events(filter: { type: "Product.Recall" }) { totalCount }
      factCounts(groupBy: [TYPE], filter: { type: "recall" }) { groups { type count } }
    }`);
    expect(data).toMatchObject({
      ontology: { packs: [{ name: "recalls" }] },
      facts: { totalCount: 1 },
      events: { totalCount: 3 },
      factCounts: { groups: [{ type: "recall", count: 2 }] },
    });
    expect([...data.ontology.eventTypes, ...data.ontology.relationTypes].filter(({ pack }) => pack)).toEqual([
      { name: "Product.Recall", pack: "recalls" },
      { name: "recall", pack: "recalls" },
    ]);
    expect(await ask('{ facts(filter: { type: "recal" }) { totalCount } }')).toContain('Did you mean "recall"?');

    const row = { company: "Elco", product: "Brio", cost_amount: 4e6, cost_currency: "USD", date_text: "2021-05" };
    expect(await rows("recall")).toContainEqual(expect.objectContaining(row));
    expect(await get("/tables/recall.csv")).toContain("Tundra");
    expect(await get("/odata/$metadata")).toContain('<EntitySet Name="recall"');
    expect(JSON.parse(await get("/odata/recall?$filter=date ge 2021-01-01")).value).toMatchObject([row]);
    expect((await get("/rdf.nq")).match(/#type> <[^>]*relation.recall>/g)).toHaveLength(2);
  });

  it("shows its types to a key that has only some collections", async () => {
    const { store } = await withRecalls();
    const scoped = new ScopedStore(store, { write: false, collections: ["other"] } as never);
    expect((await storedOntology(scoped)).packOf("recall")).toBe("recalls");
  });

  it("is corrected and deleted from without the pack", async () => {
    const { plain, facts, relationOf, idOf } = await withRecalls();
    const { corrector } = plain.knowledge;
    await corrector.setRelationArgument((await relationOf("first")).id, "cost", []);
    await corrector.rejectRelation((await relationOf("other")).id);
    const added = { documentId: idOf("other"), type: "recall", arguments: [{ role: "company", text: "Elco" }] };
    await expect(corrector.addRelation({ ...added, arguments: [] })).rejects.toThrow("needs 1 in the role company");
    await corrector.addRelation({ ...added, arguments: [...added.arguments, { role: "product", text: "Tundra" }] });
    expect(await facts()).toEqual([TUNDRA, BRIO.replace(" cost: $4 million,", "")]);
    for (const name of ["first", "again", "other"]) await plain.knowledge.delete(idOf(name));
    expect(await facts()).toEqual([]);
  });

  it("lets no process without the pack read into it, until the pack is dropped", async () => {
    const { plain, reader, store, facts, idOf } = await withRecalls();
    const refusal = { code: "PACK_MISMATCH", message: expect.stringContaining("throughline pack drop recalls") };
    await expect(plain.knowledge.reextract(idOf("first"))).rejects.toMatchObject(refusal);
    await expect(plain.ingest("kettles")).rejects.toMatchObject(refusal);
    const { ask, get } = await plain.serve();
    expect(await ask(`mutation { reextractDocument(id: "${idOf("first")}") { userErrors { code message } } }`)).toEqual(
      {
        reextractDocument: { userErrors: [refusal] },
      },
    );

    await expect(dropPack(store, "recall")).rejects.toThrow('Did you mean "recalls"?');
    await dropPack(store, "recalls");
    await expect(reader.ingest("kettles")).rejects.toThrow("was dropped from the store");
    await forgetUnusedPacks(store);
    expect(await facts()).toEqual([TUNDRA, BRIO]);
    expect(await get("/tables/recall.csv")).toContain("Tundra");

    for (const name of ["first", "again", "other"]) await plain.knowledge.reextract(idOf(name));
    await forgetUnusedPacks(store);
    expect(await facts()).toEqual([]);
    expect(await storedPacks(store)).toEqual([]);
  });

  it("refuses a reading during which a pack came", async () => {
    const { reader, start, idOf } = await withRecalls();
    reader.duringNextReading(() => start(recalls(), BUYOUTS));
    await expect(reader.knowledge.reextract(idOf("first"))).rejects.toThrow('the pack "buyouts"');
  });

  it("takes no new pack from a process that lacks one of its own", async () => {
    const { start, reader } = await withRecalls();
    await expect(start(BUYOUTS)).rejects.toThrow('the pack "recalls", which this process lacks');
    await reader.ingest("kettles");
  });

  it("keeps a job's tasks for a worker that has its packs", async () => {
    const { store, collection, plain, reader, start, all } = await withRecalls();
    const job = await new Jobs(store).submit(collection, [{ text: textOf("kettles") }]);
    const [{ id }] = await store.find("task", { jobId: job.id });
    const run = ({ extractor }) =>
      new TaskRunner(store, extractor, { onFault: (fault) => expect.unreachable(String(fault)) }).run(id, {
        leased: true,
        signal: new AbortController().signal,
      });
    await expect(run(plain)).rejects.toMatchObject({ code: "PACK_MISMATCH" });
    let revised;
    reader.duringNextReading(async () => (revised = await start(REVISED)));
    await run(reader);
    expect(await store.load("task", [id])).toMatchObject([{ state: "WAITING", attempts: 0, lease: null }]);
    await run(revised);
    expect(await all("job")).toMatchObject([{ state: "COMPLETED", created: 1 }]);
    expect(await all("relation", { arguments: [{ role: "firm" }] })).toHaveLength(1);
  });

  it("keeps what an earlier version of the pack found, until that is read again", async () => {
    const { start, reader, store, facts, relationOf, idOf } = await withRecalls();
    const revised = await start(REVISED);
    await expect(reader.ingest("kettles")).rejects.toThrow("The store now has version");
    await forgetUnusedPacks(store);
    const { ask, rows } = await revised.serve();
    expect(
      await ask(`{ documents(filter: { stale: true }) { totalCount }
        relations(filter: { type: "recall", arguments: [{ role: "cost" }] }) { totalCount } }`),
    ).toEqual({ documents: { totalCount: 3 }, relations: { totalCount: 1 } });

    // This links the stale document anew.
    await revised.knowledge.corrector.setRelationArgument((await relationOf("again")).id, "place", []);
    await revised.knowledge.reextract(idOf("other"));
    expect(await facts()).toEqual([
      "1× recall(firm: Elco, product: Tundra)",
      "2× recall(product: Brio, date: May 2021, company: Elco, cost: $4 million)",
    ]);
    expect((await rows("recall")).map(({ firm, company }) => `${firm} ${company}`).sort()).toEqual([
      "Elco null",
      "null Elco",
    ]);

    const copy = await sqliteStore();
    await restoreFrom(await dumpOf(store), copy);
    expect(await contentsOf(copy)).toEqual(await contentsOf(store));
    expect(await storedPacks(copy)).toEqual(await storedPacks(store));
  });

  it("dates a relation by its period's first role", async () => {
    const { store, collection, all } = await testCollection();
    const pack = recalls(({ relations: [relation], rules: [rule] }) => {
      relation.roles.push({ name: "from", types: ["TIME"] }, { name: "until", types: ["TIME"] });
      relation.period = ["from", "until"];
      rule.roles = { company: "Company", from: "Time" };
    });
    await (await packProcess(store, collection, pack)).ingest("first");
    expect(await all("fact")).toMatchObject([{ date: { iso: "2021-05" } }]);
  });

  it("is restored from a dump with its pack in force", async () => {
    const source = await sqliteStore();
    await (await packProcess(source, "plain")).ingest("kettles");
    await (await packProcess(source, "news", recalls())).ingest("first", "again");
    const dump = await dumpOf(source);
    const { store } = await testCollection();
    const plain = await packProcess(store, "plain");

    await restoreFrom(dump, store, { collection: "plain" });
    await plain.knowledge.reextract((await store.find("document", {}))[0].id);
    await restoreFrom(dump, store);
    expect(await contentsOf(store)).toEqual(await contentsOf(source));
    await expect(plain.ingest("other")).rejects.toMatchObject({ code: "PACK_MISMATCH" });
  });

  it("takes nothing from a dump whose pack is unsound or clashes with its own", async () => {
    const source = await sqliteStore();
    await (await packProcess(source, "news", { ...recalls(), name: "returns" })).ingest("first");
    const dump = await dumpOf(source);
    const { store } = await withRecalls();
    await expect(restoreFrom(dump, store)).rejects.toThrow('pack "recalls" has the event "Product.Recall"');
    const altered = dump.replace('"name":"recall"', '"name":"a\\" AS SELECT 1"');
    await expect(restoreFrom(altered, store)).rejects.toThrow("lower-case letter");
    expect(await store.count("document", { collection: "news" })).toBe(0);
  });
});

it("gives a pack's relation a view in SQLite, for as long as the store knows it", async () => {
  const folder = temporaryFolder();
  const store = await sqliteStore(folder);
  const reader = await packProcess(store, "news", recalls());
  await reader.ingest("first");
  await sqliteStore(folder);
  const database = new Database(join(folder, "throughline.sqlite"));
  onTestFinished(() => void database.close());
  const view = () => database.prepare("SELECT company, product, cost_amount FROM recall").all();
  expect(view()).toEqual([{ company: "Elco", product: "Brio", cost_amount: 4e6 }]);

  await reader.knowledge.delete((await store.find("document", {}))[0].id);
  await dropPack(store, "recalls");
  await forgetUnusedPacks(store);
  expect(view).toThrow("no such table");
});
