import { describe, expect, it } from "vitest";
import { Corrector } from "../../../src/knowledge/corrections/corrector.js";
import { RELATION_TYPES } from "../../../src/ontology/relationTypes.js";
import { FLAT_TABLES } from "../../../src/store/flat/flatTables.js";
import { documentId } from "../../../src/store/ids.js";
import { company, DEAL, report } from "./newsroom.js";
import { testTables } from "./testTables.js";

const KELVARA = { arguments: '[{"role":"buyer","name":"kelvara"}]' };

describe("a wide table", () => {
  it("has one row for a deal that five documents report, quoting the best of them", async () => {
    const { rows, collection } = await testTables();
    expect(await rows("acquisition", KELVARA)).toMatchObject([
      {
        ...{ buyer: "Kelvara Systems", acquired: "Brightmoor Labs", seller: "Ostrava Capital; Fennick Partners" },
        ...{ amount: 45e6, currency: "USD", date: "2021-01-01", date_latest: "2021-12-31", date_text: "2021" },
        ...{ status: "ASSERTED", disputed: true, document_count: 5, first_reported: "2021-06-01" },
        quote: expect.stringMatching(/^Report closed is about Kelvara/),
        source_url: "https://example.com/closed",
        document_id: documentId(collection, "closed"),
      },
    ]);
    const prices = (await rows("fact_arguments", KELVARA)).filter(({ role }) => role === "price");
    expect(prices.map(({ amount, rival }) => [amount, rival])).toEqual([
      [45e6, false],
      [30e6, true],
    ]);
  });

  it("finds the best of many equal sources by the least id", async () => {
    const ids = Array.from({ length: 20 }, (_, at) => `copy-${at}`);
    const { rows, archive, collection } = await testTables((collection) =>
      ids.map((id) => report(collection, { id, type: "acquisition", date: "2020-01-01", fillers: DEAL })),
    );
    const byId = ids.toSorted((a, b) => (documentId(collection, a) < documentId(collection, b) ? -1 : 1));
    expect(await rows("acquisition")).toMatchObject([{ source_url: `https://example.com/${byId[0]}` }]);
    await archive.putAll([
      report(collection, { id: byId[19]!, type: "acquisition", date: "2020-01-02", fillers: DEAL }),
    ]);
    expect(await rows("acquisition")).toMatchObject([{ source_url: `https://example.com/${byId[19]}` }]);
  });

  it("gives a pair two columns, joins many fillers, and marks a gap in a quote", async () => {
    const { rows } = await testTables();
    const [marriage] = await rows("marriage");
    expect([marriage!.spouse_1, marriage!.spouse_2].sort()).toEqual(["Tomas Okafor", "Zoë Halvorsen"]);
    expect(marriage).toMatchObject({ date: "2019-06-01", date_text: "2019-06", place: "Lisbon", divorce_date: null });
    expect(await rows("merger")).toMatchObject([
      { party_1: "Aldous Rail", party_2: "Borealis Freight", party_others: "Corvid Ports; Dunmore Air" },
    ]);
    expect(await rows("employment")).toMatchObject([{ start_date_text: "2004", end_date_latest: "2010-12-31" }]);
    expect(await rows("acquisition", { status: "PLANNED" })).toMatchObject([
      { quote: "She married Tomas Okafor in June 2019. … The couple will buy Nordkai for $40 million." },
    ]);
  });

  it("shows an entity's current name", async () => {
    const { rows, store } = await testTables();
    const [before] = await rows("acquisition", KELVARA);
    await new Corrector(store).setEntityName(String(before!.buyer_id), "Kelvara Group");
    expect(await rows("acquisition", KELVARA)).toEqual([{ ...before, buyer: "Kelvara Group" }]);
  });

  it("holds all Wikidata facts, or those of one property", async () => {
    const { rows } = await testTables();
    const born = { property_label: "date of birth", subject: "Mara Lind", object_id: null, object_date: "1971-01-01" };
    expect((await rows("wikidata")).map(({ property }) => property).sort()).toEqual(["P112", "P569"]);
    expect(await rows("wikidata_p569")).toMatchObject([born]);
    expect(await rows("wikidata", { type: "P569" })).toMatchObject([born]);
  });

  it("exists for every relation type, with no name used twice", () => {
    const own = FLAT_TABLES.flatMap(({ types }) => (types?.length === 1 ? types : []));
    expect(own).toEqual(RELATION_TYPES.map(({ name }) => name));
    for (const named of [FLAT_TABLES, ...FLAT_TABLES.map(({ columns }) => columns)]) {
      expect(new Set(named.map(({ name }) => name)).size).toBe(named.length);
    }
  });
});

describe("every table", () => {
  it("has distinct keys, cells of its columns' types, and ids that lead to rows", async () => {
    const { rows } = await testTables();
    const tables = FLAT_TABLES.filter(({ partOf }) => !partOf);
    const all = new Map(await Promise.all(tables.map(async ({ name }) => [name, await rows(name)] as const)));
    const keys = new Set(tables.flatMap(({ name, columns }) => all.get(name)!.map((row) => row[columns[0]!.name])));
    const forms = {
      text: /^"/,
      integer: /^\d+$/,
      number: /^-?\d/,
      boolean: /^(true|false)$/,
      date: /^"\d{4}-\d\d-\d\d"$/,
    };
    for (const { name, columns, types } of tables) {
      const own = all.get(name)!;
      if (!types) expect(own.length, name).toBeGreaterThan(1);
      expect(new Set(own.map((row) => row[columns[0]!.name] ?? undefined)).size, name).toBe(own.length);
      for (const column of columns) {
        for (const cell of own.flatMap((row) => row[column.name] ?? [])) {
          expect(JSON.stringify(cell), `${name}.${column.name}`).toMatch(forms[column.type]);
          if (/(?<!external)_id$/.test(column.name)) expect(keys).toContain(cell);
        }
      }
    }
  });

  it("keeps an argument's key when another comes before it", async () => {
    const { rows, archive, collection } = await testTables();
    const sellers = async () =>
      (await rows("fact_arguments")).filter(({ role }) => role === "seller").map(({ argument_id }) => argument_id);
    const before = await sellers();
    const fillers = [...DEAL, company("seller", "Fennick Partners")];
    await archive.putAll([report(collection, { id: "later", date: "2021-07-01", type: "acquisition", fillers })]);
    expect(before).toHaveLength(2);
    expect(await sellers()).toEqual(before.toReversed());
  });

  it("gives evidence with the offsets of its sentence", async () => {
    const { rows, store, collection } = await testTables();
    const [{ text }] = (await store.loadTexts([documentId(collection, "story")])) as [{ text: string }];
    const evidence = await rows("evidence", { type: "marriage" });
    expect(evidence.map(({ sentence_index }) => sentence_index)).toEqual([0, 1, 2]);
    for (const row of evidence) expect(text.slice(Number(row.start_offset), Number(row.end_offset))).toBe(row.text);
  });

  it("takes the GraphQL filter of its records", async () => {
    const { rows } = await testTables();
    expect(await rows("documents", { extracted: "false" })).toMatchObject([{ external_id: "unread" }]);
    expect(await rows("documents", { dateTo: "2019", stale: "False" })).toMatchObject([{ metadata: '{"desk":4}' }]);
    expect(await rows("entities", { prefix: "kelv", minDocuments: "2" })).toMatchObject([
      { aliases: "Kelvara Systems Inc." },
    ]);
    expect(await rows("relations", { type: "acquisition", minConfidence: ".95" })).toHaveLength(3);
    expect(await rows("event_arguments", { text: "wedding" })).toHaveLength(4);
    expect(await rows("facts", { disputed: "true", dateFrom: "2021-12" })).toMatchObject([{ type: "acquisition" }]);
  });
});
