import { describe, expect, it, vi } from "vitest";
import { HALVORSEN, LIND } from "../knowledge/testKnowledge.js";
import { newDocument, story } from "../store/graphs.js";
import { type Nodes, testApi } from "./testApi.js";

const EVERYTHING = `
  fragment Filler on Argument {
    role name via confidence date { iso precision earliest latest } money { amount currency }
    chain { name } mention { text sentence { index } } namingMention { text sentence { index } } eventMention { text }
  }
  fragment Said on Statement {
    type status confidence crossSentence date { iso } arguments { ...Filler } evidence { index }
  }
  fragment Everything on Document {
    text date wikidata modelVersion extracted stale
    sentences { totalCount nodes {
      index start end text mentions { text } eventMentions { text } events { type } relations { type } document { date }
    } }
    mentions { nodes { start end text type form confidence date { iso } money { amount } sentence { index } chain { name } } }
    entityChains { nodes {
      name type named confidence namingMention { start } members { name } groups { name } mentions { nodes { start } }
      eventMentions { totalCount } events { nodes { type } } relations { nodes { type } }
    } }
    eventMentions { nodes {
      start end text type polarity modality tense genericity sentence { index } event { type } arguments { ...Filler }
    } }
    events { nodes { ...Said generic mentions { text } relations { type } } }
    relations { nodes { ...Said ended basis events { type } document { date } } }
    marriages: relations(filter: { type: "marriage", arguments: { role: "spouse", name: "okafor" } }) { totalCount }
  }`;

describe("navigation", () => {
  it("gives the same from extract as from the store, which extract never touches", async () => {
    const { ask, ingest, store } = await testApi();
    const input = { text: HALVORSEN, date: "2024-03-01", wikidata: true };
    const calls = (["load", "loadTexts", "find", "count", "write"] as const).map((method) => vi.spyOn(store, method));
    const { extract } = await ask<{ extract: object }>(
      `query ($text: String!, $date: String) { extract(text: $text, date: $date, wikidata: true) { ...Everything } } ${EVERYTHING}`,
      input,
    );
    for (const call of calls) expect(call).not.toHaveBeenCalled();
    expect(extract).toMatchObject({ ...input, sentences: { totalCount: 5 }, marriages: { totalCount: 1 } });

    const id = await ingest(HALVORSEN, input);
    expect(await ask(`query ($id: ID!) { node(id: $id) { ...Everything } } ${EVERYTHING}`, { id })).toEqual({
      node: extract,
    });
  });

  it("makes no more trips to the store for six documents than for one", async () => {
    const { ask, ingest, store } = await testApi();
    const calls = (["load", "loadTexts", "find", "count"] as const).map((method) => vi.spyOn(store, method));
    const query = `query ($collection: String) { documents(filter: { collection: $collection }) { nodes {
      text sentences { totalCount }
      relations { nodes { arguments { namingMention { sentence { events { mentions { text } } } } } } }
    } } }`;
    const trips = async (): Promise<number> => {
      for (const call of calls) call.mockClear();
      await ask(query);
      return calls.flatMap((call) => call.mock.calls as unknown[]).length;
    };

    await ingest(HALVORSEN);
    const forOne = await trips();
    for (const externalId of "abcde") await ingest(HALVORSEN, { externalId });
    expect(await trips()).toBe(forOne);
    expect(forOne).toBeLessThanOrEqual(10);
  });

  it("fetches every kind of thing by its id, and null for anything else", async () => {
    const { ask, ingest } = await testApi();
    const id = await ingest(HALVORSEN);
    const lists = ["sentences", "mentions", "entityChains", "eventMentions", "events", "relations"];
    const { document } = await ask<{ document: Record<string, Nodes<{ id: string }>> }>(
      `query ($id: ID!) { document(id: $id) { ${lists.map((list) => `${list}(first: 1) { nodes { id __typename } }`)} } }`,
      { id },
    );
    const node = "query ($id: ID!) { node(id: $id) { id __typename ... on DocumentPart { document { id } } } }";
    const parts = Object.values(document).flatMap(({ nodes }) => nodes);
    expect(parts).toHaveLength(6);
    for (const part of parts) expect(await ask(node, part)).toEqual({ node: { ...part, document: { id } } });
    for (const other of ["", "a\0", `${id}:relation:${"x".repeat(20_000)}`, `${id}:constructor:1`]) {
      expect(await ask(node, { id: other })).toEqual({ node: null });
    }
  });

  it("counts offsets in code points", async () => {
    const { ask, ingest } = await testApi();
    const id = await ingest(`\ufeff🚢 Zoë Lind \ud800 sailed home.\r\n${LIND}`);
    const { document } = await ask<{
      document: { text: string; mentions: Nodes<{ start: number; end: number; text: string }> };
    }>("query ($id: ID!) { document(id: $id) { text mentions { nodes { start end text } } } }", { id });
    const { nodes } = document.mentions;
    expect(nodes.map(({ start, end }) => [...document.text].slice(start, end).join(""))).toEqual(
      nodes.map(({ text }) => text),
    );
    expect(nodes.map(({ text }) => text)).toContain("Turku");
  });
});

describe("documents", () => {
  const listed = `query ($collection: String, $extracted: Boolean, $stale: Boolean) {
    documents(filter: { collection: $collection, extracted: $extracted, stale: $stale }) { nodes { externalId extracted stale } }
    entityChains(filter: { collection: $collection, name: "Mara Lind" }) { totalCount }
  }`;

  it("are read lazily, once, by the first queries that reach their results", async () => {
    const { ask, ingest, readings } = await testApi();
    const id = await ingest(LIND, { externalId: "a", extraction: "LAZY" });
    expect(await ask(listed, { extracted: false })).toEqual({
      documents: { nodes: [{ externalId: "a", extracted: false, stale: false }] },
      entityChains: { totalCount: 0 },
    });
    expect(readings).toEqual([]);

    const query = "query ($id: ID!) { document(id: $id) { sentences { totalCount } events { totalCount } } }";
    const answers = await Promise.all([1, 2, 3, 4].map(() => ask(query, { id })));
    expect(answers).toMatchObject(Array(4).fill({ document: { sentences: { totalCount: 2 } } }));
    expect(readings).toEqual([LIND]);
    expect(await ask(listed, { extracted: false })).toEqual({
      documents: { nodes: [] },
      entityChains: { totalCount: 1 },
    });
  });

  it("are stale when another model read them, until they are extracted again", async () => {
    const { archive, ask, collection, knowledge } = await testApi();
    const document = newDocument(collection, "a");
    await archive.put(document, story().text, story().graph);
    expect(await ask(listed, { stale: true })).toMatchObject({ documents: { nodes: [{ stale: true }] } });

    expect(
      await ask("mutation ($id: ID!) { reextractDocument(id: $id) { document { stale modelVersion } } }", document),
    ).toEqual({ reextractDocument: { document: { stale: false, modelVersion: knowledge.model.version } } });
    expect(await ask(listed, { stale: true })).toMatchObject({ documents: { nodes: [] } });
  });

  it("show each mutation of one request its own result", async () => {
    const { ask } = await testApi();
    const ingest = (
      text: string,
      more = "",
    ) => `ingestDocument(input: { collection: $collection, externalId: "a", text: ${text} ${more} }) {
      outcome document { title metadata sentences { totalCount } }
    }`;
    const query = `mutation ($collection: String, $one: String!, $two: String!) {
      one: ${ingest("$one", 'title: "Vows", metadata: { tags: ["ships", 1] }')} two: ${ingest("$two")}
    }`;
    expect(await ask(query, { one: HALVORSEN, two: LIND })).toEqual({
      one: {
        outcome: "CREATED",
        document: { title: "Vows", metadata: { tags: ["ships", 1] }, sentences: { totalCount: 5 } },
      },
      two: { outcome: "REPLACED", document: { title: null, metadata: null, sentences: { totalCount: 2 } } },
    });
  });

  it("are deleted with all that was found in them", async () => {
    const { ask, ingest, size } = await testApi();
    const id = await ingest(LIND);
    const remove = "mutation ($id: ID!) { deleteDocument(id: $id) { deletedId userErrors { code field } } }";
    expect(await ask(remove, { id })).toEqual({ deleteDocument: { deletedId: id, userErrors: [] } });
    expect(await size()).toBe(0);
    expect(await ask(remove, { id })).toEqual({
      deleteDocument: { deletedId: null, userErrors: [{ code: "NOT_FOUND", field: "id" }] },
    });
  });
});
