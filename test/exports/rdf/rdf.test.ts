import { describe, expect, it } from "vitest";
import type { Relation } from "../../../src/extraction/documentGraph.js";
import { acceptDocument } from "../../../src/knowledge/acceptDocument.js";
import { CORE_RELATION_TYPES } from "../../../src/ontology/relationTypes.js";
import { WIKIDATA_STATEMENTS } from "../../../src/ontology/wikidataStatements.js";
import type { StoreReader } from "../../../src/store/store.js";
import { entryOf, type Story, testCollection } from "../../knowledge/testCollection.js";
import { story } from "../../store/graphs.js";
import { DOCUMENTED_QUERIES, exported, load, quadsOf, select } from "./sparql.js";

async function testRdf() {
  const test = await testCollection();
  const { store, collection, archive } = test;
  return {
    ...test,
    dataset: async (given = {}) => load(await exported(store, "nq", { collection, ...given })),
    /** Stores a story with other values in its relations. */
    putAs(externalId: string, told: Story, fields: Partial<Relation>, date?: string) {
      const entry = entryOf(collection, externalId, told, date);
      const relations = entry.graph!.relations.map((relation) => ({ ...relation, ...fields }));
      return archive.putAll([{ ...entry, graph: { ...entry.graph!, relations } }]);
    },
  };
}

const PLAIN = `SELECT ?subject ?property ?object WHERE {
  ?s ?p ?o . FILTER STRSTARTS(STR(?p), STR(wdt:))
  OPTIONAL { ?s rdfs:label ?label } OPTIONAL { ?s tl:type ?type } OPTIONAL { ?o rdfs:label ?name }
  BIND (COALESCE(?label, ?type) AS ?subject) BIND (STRAFTER(STR(?p), STR(wdt:)) AS ?property) BIND (COALESCE(?name, ?o) AS ?object)
}`;
/** The namespaces in use that state something. */
const STATING = `SELECT DISTINCT ?space WHERE {
  VALUES (?space ?iri) { ("wdt" wdt:) ("ps" ps:) ("role" role:) ("relation" relation:) ("sem" sem:) }
  ?s ?p ?o . FILTER (STRSTARTS(STR(?p), STR(?iri)) || STRSTARTS(STR(?o), STR(?iri)))
}`;

const deal = (flag: string, acquired = "Nordkai"): Story => [
  `[Elco|O1] and a {purchase|1} of [${acquired}|O2] for [$40 million|M3].`,
  `1 Transfer-Ownership ${flag} Buyer=O1 Artifact=O2 Price=M3`,
];
const born = (when: string, where: string, flag = ""): Story => [
  `[Mara Lind|P1] was {born|1} in [${where}|G2] in [${when}|T3].`,
  `1 Be-Born ${flag} Person=P1 Place=G2 Time=T3`,
];
const SPOUSES: Story = ["[Ana Reis|P1] and her husband [Bo Lind|P2] came.", "R spouse P1 P2"];

it("answers the queries of docs/rdf.md", async () => {
  const { tell, archive, collection, corrector, entity, dataset } = await testRdf();
  const { text, graph } = story();
  await archive.putAll([{ ...acceptDocument({ collection, text, url: "https://example.com/zoë?a=1#top" }), graph }]);
  await tell(
    deal("", "Brisk"),
    deal("neg", "Kelvara"),
    ["[Ana Reis|P1] {divorced|1} [Bo Lind|P2].", "1 Divorce Person=P1 Person=P2"],
    ["[Ana Reis|P1] {joined|1} [Elco|O2] as [treasurer|J3].", "1 Start-Position Person=P1 Entity=O2 Position=J3"],
    ["[Bo Lind|P1] {resigned|1} from [Elco|O2].", "1 End-Position Person=P1 Entity=O2"],
  );
  await corrector.setEntityExternalId((await entity("Lisbon")).id, "Q597");

  const loaded = await dataset();
  expect(DOCUMENTED_QUERIES.map((query) => select(loaded, query))).toEqual([
    ["Tomas Okafor | Zoë Halvorsen"],
    ["Ana Reis | Elco | treasurer | false", "Bo Lind | Elco | - | true"],
    ["Elco | Brisk | 40000000"],
    ["DENIED | Kelvara", "PLANNED | Nordkai"],
    ["She married Tomas Okafor in June 2019.", "The wedding was in Lisbon.", "Zoë Halvorsen runs a shipyard."].map(
      (quote) => `https://example.com/zoë?a=1#top | ${quote}`,
    ),
    ["Tomas Okafor", "Zoë Halvorsen"].map((name) => `urn:throughline:event:Life.Marry | ${name}`),
  ]);
});

it("gives one dataset in both formats, whatever is in the texts, names and URLs", async () => {
  const { store, archive, collection, corrector, entity } = await testRdf();
  const awkward = 'Zoë "Z" \\u0041 <a> . \u0000\u001f\u2028\r\n\t\ufffe';
  const { text, graph } = story(awkward);
  const urls = ["http://me:secret@example.com/a b|{c}?d=%zz#e#f", "prov:value", "file:///C:\\My Files\\a.txt"];
  await archive.putAll(
    urls.map((url) => ({
      ...acceptDocument({ collection, externalId: url, url, text, title: `💍${awkward}` }),
      graph,
    })),
  );
  await corrector.setEntityExternalId((await entity("Nordkai")).id, "owl:Thing");

  const given = { collection, base: "https://example.com/kb/" };
  const [nq, jsonld] = [await exported(store, "nq", given), await exported(store, "jsonld", given)];
  const dataset = load(nq);
  expect(quadsOf(load(jsonld, "jsonld"))).toEqual(quadsOf(dataset));
  expect(nq).toMatch(/<https:\/\/example.com\/kb\/export> \S+ <urn:throughline:term:Export> \.\n$/);
  expect(select(dataset, "SELECT DISTINCT ?title WHERE { [] dcterms:title ?title }")).toEqual([`💍${awkward}`]);
  expect(select(dataset, "SELECT ?quote WHERE { [] prov:value ?quote }")).toContain(`${awkward} runs a shipyard.`);
  expect(select(dataset, "SELECT ?url ?iri WHERE { [] dcterms:source ?url BIND (isIRI(?url) AS ?iri) }")).toEqual([
    "file:///C:%5CMy%20Files%5Ca.txt | true",
    "http://example.com/a%20b%7C%7Bc%7D?d=%25zz#e%23f | true",
    "prov:value | false",
  ]);
  expect(
    select(
      dataset,
      "SELECT ?id ?same WHERE { ?e a tl:Entity; dcterms:identifier ?id OPTIONAL { ?e owl:sameAs ?same } }",
    ),
  ).toEqual(["owl:Thing | -"]);
});

describe("what is not so", () => {
  it.each([
    ["future", "PLANNED"],
    ["maybe", "UNCERTAIN"],
    ["neg", "DENIED"],
  ])("is only a claim where it is flagged %s", async (flag, status) => {
    const { tell, dataset } = await testRdf();
    await tell(deal(flag), born("1971", "Turku", flag));
    const loaded = await dataset();
    expect(select(loaded, STATING)).toEqual([]);
    expect(select(loaded, "SELECT ?status WHERE { [] a tl:Claim; tl:status ?status }")).toEqual(Array(4).fill(status));
  });

  it("has an end time and no plain triple once it has ended", async () => {
    const { putAs, dataset } = await testRdf();
    await putAs("1", SPOUSES, {}, "2010-01-01");
    expect(select(await dataset(), STATING)).toEqual(["ps", "relation", "role", "wdt"]);
    await putAs("2", SPOUSES, { ended: true }, "2020-01-01");
    const loaded = await dataset();
    expect(select(loaded, STATING)).toEqual(["ps"]);
    expect(select(loaded, "SELECT ?name WHERE { [] rdfs:label ?name; p:P26/pq:P582 [] }")).toEqual([
      "Ana Reis",
      "Bo Lind",
    ]);
  });

  it("is not stated while a denial of the same day stands", async () => {
    const { putAs, dataset } = await testRdf();
    await putAs("1", SPOUSES, { confidence: 0.9 }, "2020-01-01");
    await putAs("2", SPOUSES, { status: "DENIED", confidence: 0.6 }, "2020-01-01");
    expect(select(await dataset(), STATING)).toEqual([]);
    await putAs("3", SPOUSES, {}, "2020-01-02");
    expect(select(await dataset(), PLAIN)).toEqual(["Ana Reis | P26 | Bo Lind", "Bo Lind | P26 | Ana Reis"]);
  });

  it("lends no argument to a fact that is", async () => {
    const { put, dataset, facts } = await testRdf();
    await put("1", born("June 1971", "Oslo", "maybe"), "2020-01-01");
    await put("2", born("1971", "Turku"), "2020-01-02");
    expect(await facts()).toHaveLength(1);
    const loaded = await dataset();
    expect(select(loaded, PLAIN)).toEqual(["Mara Lind | P19 | Turku", "Mara Lind | P569 | 1971"]);
    const others = 'SELECT ?name WHERE { [] tl:type "birth"; tl:otherArgument/tl:value?/rdfs:label ?name }';
    expect(select(loaded, others)).toEqual(["Oslo"]);
  });
});

it.each([
  ["14 June 1971", ["1971-06-14 | date"]],
  ["June 1971", ["1971-06 | gYearMonth"]],
  ["AD 79", ["0079 | gYear"]],
  ["the 1970s", ["1970-01-01/1979-12-31 | interval"]],
  ["44 BC", []],
])("gives %s no more precision than it has", async (words, expected) => {
  const { tell, dataset } = await testRdf();
  await tell(born(words, "Turku"));
  const loaded = await dataset();
  for (const property of ["wdt:P569", "role:date", "sem:hasTimeStamp"]) {
    const query = `SELECT ?date ?type WHERE { [] ${property} ?date BIND (REPLACE(STR(DATATYPE(?date)), ".*[#:]", "") AS ?type) }`;
    expect(select(loaded, query)).toEqual(expected);
  }
  expect(select(loaded, 'SELECT ?words WHERE { [] tl:role "date"; rdfs:label ?words }')).toEqual([words]);
});

describe("Wikidata's properties", () => {
  it("take only roles that their relation types have", () => {
    for (const { name, roles } of CORE_RELATION_TYPES) {
      const used = WIKIDATA_STATEMENTS.get(name)!.flatMap((one) =>
        [one.subject ?? [], one.object, Object.keys(one.qualifiers ?? {})].flat(),
      );
      expect(roles.map((role) => role.name)).toEqual(expect.arrayContaining(used));
    }
  });

  it("run the right way, and fit what is related", async () => {
    const { tell, dataset } = await testRdf();
    await tell(
      ["[Elco|O1] is in [Turku|G2], [Finland|G3].", "R based_in O1 G2", "R located_in G2 G3"],
      ["[Mara Lind|P1] {founded|1} [Elco|O2] in [2004|T3].", "1 Start-Org Agent=P1 Org=O2 Time=T3"],
      ["[Brisk|O1] {sued|1} [Elco|O2].", "1 Sue Plaintiff=O1 Defendant=O2"],
      ["[Bo Lind|P1] was {convicted|1} of [fraud|C2].", "1 Convict Defendant=P1 Crime=C2"],
      ["[Kelvara|O1] belongs to [Elco|O2].", "R owned_by O1 O2"],
      deal(""),
    );
    const loaded = await dataset();
    expect(select(loaded, PLAIN)).toEqual([
      "Bo Lind | P1399 | fraud",
      "Elco | P112 | Mara Lind",
      "Elco | P159 | Turku",
      "Elco | P571 | 2004",
      "Kelvara | P127 | Elco",
      "Turku | P131 | Finland",
      "lawsuit | P1591 | Elco",
      "lawsuit | P1620 | Brisk",
    ]);
    const bought = "SELECT ?name ?sum WHERE { [] rdfs:label ?name; p:P127/pq:P2284/tl:amount ?sum }";
    expect(select(loaded, bought)).toEqual(["Nordkai | 40000000"]);
  });

  it("stand for themselves where the model read them", async () => {
    const { archive, collection, dataset } = await testRdf();
    const { text, graph } = story();
    const location = graph.relations.at(-1)!;
    const roles = location.arguments.map((one, k) => ({ ...one, role: ["subject", "object"][k]! }));
    const relations = [{ ...location, type: "P740", status: "ASSERTED", ended: false, arguments: roles } as const];
    await archive.putAll([{ ...acceptDocument({ collection, text }), graph: { ...graph, relations } }]);
    expect(select(await dataset(), PLAIN)).toEqual(["Nordkai | P740 | Lisbon"]);
  });
});

it("gives aliases, and leaves out a weak fact with its evidence", async () => {
  const { tell, putAs, dataset } = await testRdf();
  await tell("[Elco|O1] grew.", "[Elco|O1] shrank.", "[Elco Ltd|O1] closed.");
  await putAs("weak", SPOUSES, { confidence: 0.5 });
  const quotes = "SELECT ?quote WHERE { [] prov:value ?quote }";
  expect(select(await dataset({ minConfidence: "0.5" }), quotes)).toHaveLength(1);
  const loaded = await dataset({ minConfidence: "0.51" });
  expect([select(loaded, quotes), select(loaded, PLAIN)]).toEqual([[], []]);
  expect(select(loaded, "SELECT ?name ?alias WHERE { [] rdfs:label ?name; skos:altLabel ?alias }")).toEqual([
    "Elco | Elco Ltd",
  ]);
});

describe("evidence", () => {
  const SPANS = `SELECT ?fragment ?start ?quote WHERE {
    ?span prov:value ?quote; tl:start ?start BIND (STRAFTER(STR(?span), "#") AS ?fragment) }`;

  it("counts CRLF as one character in its fragment", async () => {
    const { tell, dataset } = await testRdf();
    await tell([`It rained.\r\n\r\n${SPOUSES[0]}`, SPOUSES[1]!]);
    expect(select(await dataset(), SPANS)).toEqual(["char=12,50 | 14 | Ana Reis and her husband Bo Lind came."]);
  });

  it("belongs to one version of a document that is replaced while it is read", async () => {
    const { store, collection, put } = await testRdf();
    await put("1", SPOUSES);
    let replaced: Promise<void> | undefined;
    const interrupted = Object.assign(Object.create(store), {
      async find(...request: Parameters<StoreReader["find"]>) {
        if (request[0] === "relation") await (replaced ??= put("1", [`It rained.\r\n\r\n${SPOUSES[0]}`, SPOUSES[1]!]));
        return store.find(...request);
      },
    });
    const loaded = load(await exported(interrupted, "nq", { collection }));
    expect(select(loaded, SPANS)).toEqual(["char=12,50 | 14 | Ana Reis and her husband Bo Lind came."]);
  });
});
