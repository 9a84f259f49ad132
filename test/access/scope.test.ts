import { describe, expect, it } from "vitest";
import { Jobs } from "../../src/jobs/jobs.js";
import { type Kind, PART_KINDS } from "../../src/store/records.js";
import { schema } from "../../src/graphql/schema.js";
import { LIND } from "../knowledge/testKnowledge.js";
import { newDocument, story } from "../store/graphs.js";
import { testStore } from "../store/testStore.js";
import { keyedApi } from "./keyedApi.js";

const LISTS = ["documents", "entityChains", "events", "relations", "entities", "facts", "eventGroups"];
const EVERYTHING = `{
  ${[...LISTS, "corrections", "jobs"].map((list) => `${list} { totalCount edges { cursor node { id } } }`).join(" ")}
  searched: documents(filter: { text: "shipyard" }) { totalCount }
  named: entities(filter: { name: "okafor" }) { nodes { collection documents { totalCount } facts { nodes { id } } } }
  factCounts(groupBy: [TYPE, PARTICIPANT]) { groups { count participant { id } } }
  byYear: factCounts(groupBy: YEAR) { groups { count year } }
  byPerson: factCounts(groupBy: PARTICIPANT) { groups { count participant { id } } }
  eventCounts(groupBy: [TYPE]) { groups { count } }
  changes(first: 1000) { cursor hasMore nodes { cursor nodeId collection } }
  latestChangeCursor
  server { store }
  collections
  access { collections }
}`;
const INGEST = "mutation ($input: IngestDocumentInput!) { ingestDocument(input: $input) { outcome document { id } } }";

/** Two collections of a key's own, and one of somebody else's. */
async function threeCollections() {
  const api = await keyedApi();
  const [a, b, other] = [api.collection, (await testStore()).collection, (await testStore()).collection];
  async function fill(collection: string, externalId = "one") {
    const [document, { text, graph }] = [newDocument(collection, externalId), story()];
    await api.archive.put(document, text, graph);
    const [entity] = await api.store.find("entity", { collection });
    await api.knowledge.corrector.setEntityName(entity!.id, `Name in ${collection}`);
    await new Jobs(api.store).submit(collection, [{ text: LIND }, { text: "" }]);
    return document.id;
  }
  const first = async (kind: Kind, collection: string) => (await api.store.find(kind, { collection }))[0]!.id;
  return { ...api, a, b, other, fill, first };
}

describe("a key that is limited to collections", () => {
  it("gets the same answers whatever another collection holds", async () => {
    const { key, fill, a, b, other } = await threeCollections();
    const { ask } = await key("two", { collections: [a, b] });
    await fill(a);
    await fill(b);
    const before = await ask(EVERYTHING);
    expect(before).toMatchObject({
      documents: { totalCount: 2 },
      jobs: { totalCount: 2 },
      collections: [a, b].sort(),
      searched: { totalCount: 2 },
    });
    expect(new Set(before.changes.nodes.map(({ collection }) => collection))).toEqual(new Set([a, b]));
    await fill(other);
    expect(await ask(EVERYTHING)).toEqual(before);
  });

  it("is tested on every field of Query", () => {
    const byId = ["node", "document", "entity", "fact", "job", "paths", "neighbourhood"];
    const untested = Object.keys(schema.getQueryType()!.getFields()).filter(
      (field) => !new RegExp(`\\b${field}\\b`).test(EVERYTHING) && !byId.includes(field),
    );
    expect(untested.sort()).toEqual(["extract", "ontology"]);
  });

  it("pages across its collections, in lists and in the feed", async () => {
    const { key, fill, a, b, other } = await threeCollections();
    const { ask } = await key("two", { collections: [a, b] });
    for (const [k, collection] of [a, other, b, a].entries()) await fill(collection, String(k));
    const whole = await ask("{ entities { nodes { id } } changes(first: 1000) { nodes { nodeId operation } } }");
    const [entities, changes]: [object[], object[]] = [[], []];
    for (let page = { hasNextPage: true, endCursor: null }; page.hasNextPage;) {
      const query = `query ($endCursor: String) {
        entities(first: 3, after: $endCursor) { nodes { id } pageInfo { hasNextPage endCursor } } }`;
      const { nodes, pageInfo } = (await ask(query, page)).entities;
      entities.push(...nodes);
      page = pageInfo;
    }
    for (let page = { hasMore: true, cursor: null, nodes: [] }; page.hasMore; changes.push(...page.nodes)) {
      const query = `query ($cursor: String) {
        changes(first: 5, after: $cursor) { cursor hasMore nodes { nodeId operation } } }`;
      page = (await ask(query, page)).changes;
    }
    expect(Math.min(entities.length, changes.length)).toBeGreaterThan(6);
    expect({ entities: { nodes: entities }, changes: { nodes: changes } }).toEqual(whole);
  });

  it("finds nothing by another collection's ids, as if they named nothing", async () => {
    const { key, fill, first, store, a, other } = await threeCollections();
    const [limited, all] = [await key("limited", { collections: [a], write: true }), await key("all")];
    await fill(a);
    const documentId = await fill(other);
    const parts = PART_KINDS.map(async (kind) => (await store.find(kind, { documentIds: [documentId] }))[0]!.id);
    const shared = (["entity", "fact", "eventGroup", "correction", "job"] as const).map((kind) => first(kind, other));
    for (const id of [documentId, ...(await Promise.all([...parts, ...shared]))]) {
      const query = `query ($id: ID!) {
        node(id: $id) { id } document(id: $id) { text } entity(id: $id) { id } fact(id: $id) { id } job(id: $id) { id } }`;
      expect((await all.ask(query, { id })).node).toEqual({ id });
      expect(Object.values(await limited.ask(query, { id })), id).toEqual([null, null, null, null, null]);
    }

    const [own, job] = [await first("entity", a), await first("job", other)];
    const uses = [
      ["entity", (id) => `{ neighbourhood(entityId: "${id}") { truncated } }`],
      ["entity", (id) => `{ paths(from: "${own}", to: "${id}") { length } }`],
      ["entity", (id) => `{ facts(filter: { arguments: { entityId: "${id}" } }) { totalCount } }`],
      ["entity", (id) => `mutation { mergeEntities(into: "${own}", ids: ["${id}"]) { userErrors { message } } }`],
      ["entity", (id) => `mutation { setEntityName(id: "${id}", name: "X") { userErrors { message } } }`],
      ["relation", (id) => `mutation { rejectRelation(id: "${id}") { userErrors { message } } }`],
      ["correction", (id) => `mutation { undoCorrection(id: "${id}") { userErrors { message } } }`],
      ["document", (id) => `mutation { reextractDocument(id: "${id}") { userErrors { message } } }`],
      ["document", (id) => `mutation { deleteDocument(id: "${id}") { userErrors { message } } }`],
      ["job", (id) => `mutation { cancelJob(id: "${id}") { userErrors { message } } }`],
    ] satisfies [Kind, (id: string) => string][];
    const length = await store.feedLength(other);
    for (const [kind, use] of uses) {
      const answer = async (id: string) => {
        const { status, data, errors } = await limited.send(use(id));
        expect(status, use(id)).toBe(200);
        return JSON.stringify({ data, errors }).replaceAll(id, "ID");
      };
      const id = await first(kind, other);
      expect(await answer(id), use(id)).toBe(await answer(id.replace(/[0-9a-f]{24}/, "0".repeat(24))));
    }
    expect(await store.feedLength(other)).toBe(length);
    expect(await store.load("job", [job])).toMatchObject([{ state: "QUEUED" }]);
    const { value } = await limited.subscribe(`subscription { job(id: "${job}") { id } }`).next();
    expect(value).toMatchObject({ errors: [{ extensions: { code: "NOT_FOUND" } }] });
  });

  it("writes to its own, and is refused another by name before the model runs", async () => {
    const { key, readings, a, other, store } = await threeCollections();
    const { ask, send, get } = await key("limited", { collections: [a], write: true });
    for (const [query, variables] of [
      [INGEST, { input: { text: LIND, collection: other } }],
      [INGEST, { input: { text: LIND } }],
      [`mutation { ingestDocuments(inputs: { text: "${LIND}", collection: "${other}" }) { job { id } } }`],
      [`{ documents(filter: { collection: "${other}" }) { totalCount } }`],
      [`{ factCounts(groupBy: TYPE, filter: { collection: "${other}" }) { truncated } }`],
      [`{ changes(collection: "${other}") { cursor } }`],
    ] as const) {
      expect((await send(query, variables)).errors, query).toMatchObject([
        { message: expect.stringContaining(`limited to "${a}"`), extensions: { code: "FORBIDDEN" } },
      ]);
    }
    expect([readings, await store.count("job", { collection: other })]).toEqual([[], 0]);
    expect((await get("/metrics")).status).toBe(403);
    await ask(INGEST, { input: { text: LIND, collection: a } });
    await ask(INGEST, { input: { text: `${LIND} She left Kelvara in 2010.`, collection: a } });
    const { entities } = await ask('{ entities(filter: { name: "Mara Lind" }) { nodes { documentCount } } }');
    expect(entities.nodes).toEqual([{ documentCount: 2 }]);
  });

  it("hears only its own changes, by cursors that hide their numbers and hold for its successor", async () => {
    const { key, fill, a, other } = await threeCollections();
    const [old, all] = [await key("old", { collections: [a] }), await key("all")];
    const { latestChangeCursor: after } = await old.ask("{ latestChangeCursor }");
    const { subscribe, send } = await key("new", { collections: [a] });
    const changes = subscribe(`subscription { changes(after: "${after}") { nodeId cursor } }`);
    await fill(other);
    const id = await fill(a);
    const { nodeId, cursor } = (await changes.next()).value.data.changes;
    expect([nodeId, cursor]).toEqual([id, expect.stringMatching(/^[\w-]{54}$/)]);

    const { latestChangeCursor: plain } = await all.ask("{ latestChangeCursor }");
    const theirs = await (await key("theirs", { collections: [other] })).ask("{ latestChangeCursor }");
    for (const bad of [plain, theirs.latestChangeCursor, cursor.slice(1), "", "A".repeat(54)]) {
      expect((await send(`{ changes(after: "${bad}") { cursor } }`)).code, bad).toBe("INVALID_CURSOR");
    }
  });
});

describe("a read-only key", () => {
  it("is refused every mutation, and extract", async () => {
    const { key, readings, collection, size } = await keyedApi();
    const { send } = await key("reader");
    for (const query of [
      `mutation { ingestDocument(input: { text: "${LIND}", collection: "${collection}" }) { outcome } }`,
      'mutation { ... on Mutation { deleteJob(id: "") { deletedId } } }',
    ]) {
      expect(await send(query)).toMatchObject({ status: 403, code: "FORBIDDEN" });
    }
    expect((await send(`{ extract(text: "${LIND}") { id } }`)).code).toBe("FORBIDDEN");
    expect([readings, await size()]).toEqual([[], 0]);
  });

  it("leaves a lazy document unread, which keys that may write then read once between them", async () => {
    const { key, knowledge, readings, collection } = await keyedApi();
    const { id } = await knowledge.ingest({ text: LIND, collection }, { lazy: true });
    const query = `{ document(id: "${id}") { extracted text sentences { totalCount } } }`;
    const reader = await key("reader");
    expect((await reader.ask(query)).document).toEqual({ extracted: false, text: LIND, sentences: { totalCount: 0 } });
    expect(readings).toEqual([]);

    const writers = [await key("all", { write: true }), await key("one", { write: true, collections: [collection] })];
    await Promise.all(writers.map(({ ask }) => ask(query)));
    expect(readings).toEqual([LIND]);
    expect((await reader.ask(query)).document).toMatchObject({ extracted: true, sentences: { totalCount: 2 } });
  });
});
