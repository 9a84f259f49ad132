import { describe, expect, it, vi } from "vitest";
import { Archive } from "../../src/knowledge/archive.js";
import { entryOf, type Story } from "../knowledge/testCollection.js";
import { HALVORSEN } from "../knowledge/testKnowledge.js";
import { subscriber } from "./subscriber.js";
import { testApi } from "./testApi.js";

const purchase = (buyer: string, acquired: string, date: string, price = "$4 million", flag = ""): Story => [
  `[${buyer}|O1] {bought|1} [${acquired}|O2] in [Turku|G5] for [${price}|M3] in [${date}|T4].`,
  `1 Transfer-Ownership ${flag}Buyer=O1 Artifact=O2 Price=M3 Time=T4 Place=G5`,
];
const STORIES = [
  purchase("Elco", "Nordkai", "June 2019"),
  purchase("Elco Ltd", "Nordkai", "June 2019", "$5 million"),
  purchase("Elco", "Sudkai", "2018"),
  purchase("Nordkai", "Brisk", "July 2019"),
  purchase("Sudkai", "Brisk", "March 2015"),
  purchase("Brisk", "Élan Works", "2021"),
  purchase("Elco", "Élan Works", "2022", "$9 million", "neg "),
];

async function withPurchases() {
  const api = await testApi();
  await api.archive.putAll(STORIES.map((story, k) => entryOf(api.collection, String(k), story, `2024-01-0${k + 1}`)));
  const { entities } = await api.ask(
    "query ($collection: String) { entities(filter: {collection: $collection}) { nodes { id name } } }",
  );
  return { ...api, ids: Object.fromEntries(entities.nodes.map(({ id, name }) => [name, id])) };
}

const names = (some) => some.map(({ name }) => name);

describe("an analyst", () => {
  it("finds what the real model read in two documents as one entity and one fact", async () => {
    const { ingest, ask } = await testApi();
    await ingest(HALVORSEN, { date: "2020-01-05" });
    await ingest("Halvorsen Marine AS bought Nordkai for $45 million, the shipyard said.", { date: "2020-02-01" });
    const { facts } = await ask(`query ($collection: String) {
      facts(filter: {collection: $collection, type: "acquisition"}) { nodes {
        documentCount history { date status sources { document { date } } }
        arguments { role entity { documentCount } }
        disagreements { role values { money { amount } sources { evidence { text } } } }
        sources { totalCount nodes { fact { documentCount } arguments { entity { id } } } }
      } } }`);
    expect(facts.nodes).toMatchObject([{ documentCount: 2, sources: { totalCount: 2 } }]);
    const [{ history, disagreements, arguments: pooled }] = facts.nodes;
    expect(history).toEqual(
      ["2020-01-05", "2020-02-01"].map((date) => ({ date, status: "ASSERTED", sources: [{ document: { date } }] })),
    );
    expect(pooled.map(({ role, entity }) => [role, entity?.documentCount])).toEqual([
      ["buyer", 2],
      ["acquired", 2],
      ["seller", 1],
      ["price", undefined],
    ]);
    for (const { money, sources } of disagreements[0].values)
      expect(JSON.stringify(sources)).toContain(`$${money.amount / 1e6} million`);
    expect(disagreements[0].values).toHaveLength(2);
  });

  it("searches by prefix and alias, and pages from the most mentioned", async () => {
    const { ask, fail } = await withPurchases();
    const query = `query ($collection: String, $prefix: String, $after: String, $order: EntityOrder = MOST_MENTIONED) {
      entities(first: 2, after: $after, orderBy: $order, filter: {collection: $collection, prefix: $prefix, type: ORGANIZATION}) { totalCount nodes { name } pageInfo { endCursor } } }`;
    expect(names((await ask(query, { prefix: "EL" })).entities.nodes)).toEqual(["Elco", "Élan Works"]);
    expect(names((await ask(query, { prefix: "lt elc" })).entities.nodes)).toEqual(["Elco"]);
    const first = (await ask(query)).entities;
    const after = first.pageInfo.endCursor;
    expect([first.totalCount, first.nodes[0].name]).toEqual([5, "Elco"]);
    expect(new Set(names([...first.nodes, ...(await ask(query, { after })).entities.nodes])).size).toBe(4);
    expect(await fail(query, { after, order: "ID" })).toMatchObject({ extensions: { code: "INVALID_CURSOR" } });
  });

  it("reads an entity's facts, documents and timeline, in as many trips for five as for one", async () => {
    const { ask, ids, store } = await withPurchases();
    const fields = `facts(filter: {status: ASSERTED}) { totalCount nodes { documentCount arguments { name } } } documents { totalCount } chains { totalCount }
      timeline(first: 3, after: $after) { totalCount pageInfo { endCursor } nodes { __typename date { iso } } }`;
    const query = `query ($id: ID!, $after: String) { entity(id: $id) { ${fields} } }`;
    const { entity } = await ask(query, { id: ids.Elco });
    expect(entity).toMatchObject({
      documents: { totalCount: 4 },
      chains: { totalCount: 4 },
      timeline: { totalCount: 6 },
    });
    expect(entity.facts.nodes.map(({ documentCount }) => documentCount)).toEqual([2, 1]);
    const rest = (await ask(query, { id: ids.Elco, after: entity.timeline.pageInfo.endCursor })).entity.timeline.nodes;
    expect([...entity.timeline.nodes, ...rest].map(({ __typename, date }) => `${date.iso} ${__typename}`)).toEqual(
      ["2018", "2019-06", "2022"].flatMap((date) => [`${date} EventGroup`, `${date} Fact`]),
    );

    const spies = (["findEach", "countEach", "find", "count"] as const).map((method) => vi.spyOn(store, method));
    const trips = async (first: number) => {
      for (const spy of spies) spy.mockClear();
      await ask(
        `query ($collection: String, $after: String) { entities(first: ${first}, filter: {collection: $collection}) { nodes { ${fields} } } }`,
      );
      return spies.map((spy) => spy.mock.calls.length);
    };
    expect(await trips(5)).toEqual(await trips(1));
  });

  it("walks the neighbourhood and the shortest paths, which a denied fact is no part of", async () => {
    const { ask, fail, ids } = await withPurchases();
    const around =
      "query ($id: ID!, $first: Int = 9) { neighbourhood(entityId: $id, depth: 2, first: $first) { truncated neighbours { distance entity { name } facts { type } } } }";
    const { neighbourhood } = await ask(around, { id: ids.Elco });
    expect(
      neighbourhood.neighbours
        .map(({ entity, distance, facts }) => `${distance} ${entity.name} ${facts.length}`)
        .sort(),
    ).toEqual(["1 Nordkai 1", "1 Sudkai 1", "2 Brisk 2"]);
    expect([neighbourhood.truncated, (await ask(around, { id: ids.Elco, first: 2 })).neighbourhood.truncated]).toEqual([
      false,
      true,
    ]);

    const between =
      "query ($from: ID!, $to: ID!, $most: Int = 4, $filter: FactFilter) { paths(from: $from, to: $to, maxLength: $most, filter: $filter) { entities { name } steps { from { name } facts { id } } } }";
    const paths = async (variables = {}) =>
      (await ask(between, { from: ids.Elco, to: ids["Élan Works"], ...variables })).paths
        .map(({ entities }) => names(entities).join(" > "))
        .sort();
    expect(await paths()).toEqual(["Elco > Nordkai > Brisk > Élan Works", "Elco > Sudkai > Brisk > Élan Works"]);
    expect(await paths({ most: 2 })).toEqual([]);
    expect(await paths({ filter: { status: "DENIED" } })).toEqual(["Elco > Élan Works"]);
    expect(await fail(between, { from: ids.Elco, to: "nobody" })).toMatchObject({
      extensions: { code: "NOT_FOUND", field: "to" },
    });
    expect(await fail(between, { from: ids.Elco, to: ids.Brisk, most: 7 })).toMatchObject({
      extensions: { field: "maxLength" },
    });
  });

  it("counts each fact and event once, by type, participant, place and period", async () => {
    const { ask } = await withPurchases();
    const count = async (field: string, by: string, shown: string, first = 9) => {
      const data = await ask(
        `query ($collection: String) { counts: ${field}(groupBy: [${by}], first: ${first}, filter: {collection: $collection, status: ASSERTED}) { truncated groups { ${shown} count } } }`,
      );
      return data.counts.groups
        .map((group) =>
          Object.values(group)
            .map((value) => value.name ?? value)
            .join(" "),
        )
        .concat(data.counts.truncated ? "…" : []);
    };
    expect(await count("factCounts", "TYPE", "type")).toEqual(["acquisition 5"]);
    expect(await count("factCounts", "YEAR", "year")).toEqual(["2015 1", "2018 1", "2019 2", "2021 1"]);
    expect(await count("eventCounts", "PLACE, MONTH", "place { name } month")).toEqual([
      "Turku 2015-03 1",
      "Turku 2019-06 1",
      "Turku 2019-07 1",
    ]);
    expect(await count("eventCounts", "PARTICIPANT", "participant { name }", 1)).toEqual(["Brisk 3", "…"]);
    expect(await count("eventCounts", "DAY", "day")).toEqual([]);
  });

  it("corrects, lists and undoes", async () => {
    const { ask, ids } = await withPurchases();
    const result = "userErrors { code field } correction { id action description note inEffect entity { id aliases } }";
    const { mergeEntities, setEntityName } = await ask(
      `mutation ($into: ID!, $other: ID!) { mergeEntities(into: $into, ids: [$other], note: "One yard") { ${result} } setEntityName(id: $other, name: "Gone") { ${result} } }`,
      { into: ids.Nordkai, other: ids.Sudkai },
    );
    const made = {
      action: "MERGE_ENTITIES",
      description: "Merge Sudkai into Nordkai",
      note: "One yard",
      inEffect: true,
      entity: { id: ids.Nordkai, aliases: ["Sudkai"] },
    };
    expect(mergeEntities).toMatchObject({ userErrors: [], correction: made });
    expect(setEntityName).toEqual({ userErrors: [{ code: "NOT_FOUND", field: "id" }], correction: null });

    const { relations } = await ask(
      "query ($collection: String) { relations(first: 1, filter: {collection: $collection}) { nodes { id } } }",
    );
    const { setRelationArgument } = await ask(
      'mutation ($id: ID!) { setRelationArgument(id: $id, role: "price", to: []) { correction { document { id } relation { review arguments { role } } } } }',
      relations.nodes[0],
    );
    expect(setRelationArgument.correction.relation).toEqual({
      review: "CORRECTED",
      arguments: [{ role: "buyer" }, { role: "acquired" }, { role: "date" }],
    });

    await ask("mutation ($id: ID!) { undoCorrection(id: $id) { undoneId } }", { id: mergeEntities.correction.id });
    expect(
      await ask(
        "query ($collection: String, $id: ID!) { corrections(collection: $collection) { nodes { action } } node(id: $id) { __typename } }",
        { id: ids.Sudkai },
      ),
    ).toEqual({
      corrections: { nodes: [{ action: "SET_RELATION_ARGUMENT" }] },
      node: { __typename: "Entity" },
    });
  });
});

describe("an app", () => {
  const FIELDS = "cursor operation kind nodeId node { id }";

  it("pages through the changes, deletions included, and goes on from an empty page", async () => {
    const { ask, fail, archive, collection } = await testApi();
    const query = `query ($collection: String, $after: String) { changes(first: 3, after: $after, collection: $collection) { cursor hasMore nodes { ${FIELDS} } } }`;
    let { latestChangeCursor: after } = await ask("{ latestChangeCursor }");
    const catchUp = async () => {
      const seen = [];
      for (let more = true; more;) {
        const { changes } = await ask(query, { after });
        seen.push(
          ...changes.nodes.map(({ operation, kind, node }) => `${operation} ${kind} ${node ? "here" : "gone"}`),
        );
        [after, more] = [changes.cursor, changes.hasMore];
      }
      return seen.sort();
    };
    const kinds = ["DOCUMENT", "ENTITY", "ENTITY", "ENTITY", "EVENT_GROUP", "FACT"];
    const entry = entryOf(collection, "a", STORIES[0]);
    expect(await catchUp()).toEqual([]);
    await archive.putAll([entry]);
    expect(await catchUp()).toEqual(kinds.map((kind) => `CREATED ${kind} here`));
    await archive.delete(entry.document.id);
    expect(await catchUp()).toEqual(kinds.map((kind) => `DELETED ${kind} gone`));
    for (const foreign of ["nonsense", `${after}0`, "99999999.0.a"]) {
      expect(await fail(query, { after: foreign })).toMatchObject({ extensions: { code: "INVALID_CURSOR" } });
    }
  });

  it("subscribes, catches up, and hears what another process writes", async () => {
    const { ask, url, archive, collection, reopen } = await testApi();
    const { latestChangeCursor: after } = await ask("{ latestChangeCursor }");
    const entry = { ...entryOf(collection, "a", STORIES[0]), graph: null };
    await archive.putAll([entry]);
    const changes = subscriber(url)(
      `subscription ($after: String, $collection: String) { changes(after: $after, collection: $collection) { ${FIELDS} } }`,
      { after, collection },
    );
    const { id } = entry.document;
    expect((await changes.next()).value.data.changes).toMatchObject({ operation: "CREATED", nodeId: id, node: { id } });
    await new Archive(await reopen()).delete(id);
    expect((await changes.next()).value.data.changes).toMatchObject({ operation: "DELETED", nodeId: id, node: null });
  });

  it("is refused a subscription from another site or a bad cursor, and a mutation by WebSocket", async () => {
    const { url } = await testApi();
    const query = "subscription { changes { cursor } }";
    await expect(subscriber(url, { origin: "https://example.com" })(query).next()).rejects.toMatchObject({
      message: expect.stringContaining("403"),
    });
    const refusal = await subscriber(url)('subscription { changes(after: "x") { cursor } }')
      .next()
      .then(
        ({ value }) => value.errors,
        (errors) => errors,
      );
    expect(refusal).toMatchObject([{ extensions: { code: "INVALID_CURSOR" } }]);
    await expect(subscriber(url)('mutation { deleteDocument(id: "x") { deletedId } }').next()).rejects.toMatchObject([
      { message: expect.stringContaining("only subscriptions") },
    ]);
  });
});

describe("corrections and collections", () => {
  it("pages corrections from the newest, by cursors that the other order refuses", async () => {
    const { ask, fail, knowledge, ids } = await withPurchases();
    for (const name of ["A", "B", "C"]) await knowledge.corrector.setEntityName(ids.Elco, name, name);
    const query = `query ($collection: String, $orderBy: CorrectionOrder, $after: String) {
      corrections(collection: $collection, orderBy: $orderBy, first: 2, after: $after) {
        nodes { note } pageInfo { hasNextPage endCursor } } }`;
    expect((await ask(query)).corrections.nodes).toEqual([{ note: "A" }, { note: "B" }]);
    const { nodes, pageInfo } = (await ask(query, { orderBy: "NEWEST_FIRST" })).corrections;
    expect(nodes).toEqual([{ note: "C" }, { note: "B" }]);
    expect((await ask(query, { orderBy: "NEWEST_FIRST", after: pageInfo.endCursor })).corrections).toMatchObject({
      nodes: [{ note: "A" }],
      pageInfo: { hasNextPage: false },
    });
    expect(await fail(query, { after: pageInfo.endCursor })).toMatchObject({ extensions: { code: "INVALID_CURSOR" } });
  });

  it("lists a collection once, for as long as it holds a document, read or not", async () => {
    const { ask, knowledge, archive, collection } = await testApi();
    const listed = async () => (await ask("{ collections }")).collections.filter((name) => name === collection);
    for (const text of ["It rained.", "It snowed."]) await knowledge.ingest({ collection, text }, { lazy: true });
    expect(await listed()).toEqual([collection]);
    for (const { id } of await knowledge.store.find("document", { collection })) await archive.delete(id);
    expect(await listed()).toEqual([]);
  });
});
