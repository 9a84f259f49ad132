import { describe, expect, it } from "vitest";
import { HALVORSEN, LIND } from "../knowledge/testKnowledge.js";
import { testApi } from "./testApi.js";

interface Page {
  totalCount: number;
  edges: { cursor: string; node: { id: string } }[];
  pageInfo: { hasNextPage: boolean; endCursor: string };
}
type Answer = { list: Page } | { owner: Answer };
const pageIn = (answer: Answer): Page => ("list" in answer ? answer.list : pageIn(answer.owner));

const PAGE = "{ totalCount edges { cursor node { id } } pageInfo { hasNextPage endCursor } }";
const LISTS = {
  store: `query ($first: Int, $after: String, $collection: String) {
    list: entityChains(first: $first, after: $after, filter: { collection: $collection }) ${PAGE} }`,
  document: `query ($first: Int, $after: String, $id: ID!) {
    owner: document(id: $id) { list: entityChains(first: $first, after: $after) ${PAGE} } }`,
  chain: `query ($first: Int, $after: String, $chain: ID!) {
    owner: node(id: $chain) { ... on EntityChain { list: mentions(first: $first, after: $after) ${PAGE} } } }`,
};

async function setUp() {
  const api = await testApi();
  const id = await api.ingest(HALVORSEN, { date: "2024-03-01" });
  await api.ingest(LIND);
  const [chain] = await api.store.find("entityChain", { documentIds: [id], name: "Ingrid" });
  return { ...api, owners: { id, chain: chain?.id } };
}

describe("pages", () => {
  it.each(Object.entries(LISTS))("of a %s's list follow one another, and refuse other cursors", async (name, query) => {
    const { ask, fail, owners } = await setUp();
    const page = async (variables: object, list = query) =>
      pageIn(await ask<Answer>(list, { ...owners, ...variables }));
    const whole = await page({});
    expect(whole.totalCount).toBeGreaterThan(2);

    const edges = [];
    for (let last: Page | undefined; !last || last.pageInfo.hasNextPage;) {
      last = await page({ first: 2, after: last?.pageInfo.endCursor });
      expect(last.totalCount).toBe(whole.totalCount);
      edges.push(...last.edges);
    }
    expect(edges).toEqual(whole.edges);
    expect(edges).toHaveLength(whole.totalCount);

    const others = Object.entries(LISTS).filter(([other]) => other !== name);
    const foreign = await Promise.all(others.map(async ([, list]) => (await page({}, list)).pageInfo.endCursor));
    for (const after of ["", "nonsense", whole.pageInfo.endCursor.slice(0, -4), ...foreign]) {
      expect((await fail(query, { ...owners, after }))?.extensions).toEqual({ code: "INVALID_CURSOR", field: "after" });
    }
  });

  it("refuse a cursor of another kind of item", async () => {
    const { ask, fail } = await setUp();
    const after = pageIn(await ask<Answer>(LISTS.store)).pageInfo.endCursor;
    const error = await fail("query ($after: String) { events(after: $after) { totalCount } }", { after });
    expect(error?.message).toContain("not a cursor of this list");
  });
});

describe("filters", () => {
  it("take a year, a month or a day as a bound, and null as no criterion", async () => {
    const { ask, collection } = await setUp();
    const count = async (list: string, type: string, filter: object): Promise<number> => {
      const query = `query ($filter: ${type}) { list: ${list}(filter: $filter) { totalCount } }`;
      return pageIn(await ask<Answer>(query, { filter: { collection, ...filter } })).totalCount;
    };
    const marriages = (filter: object) => count("relations", "RelationFilter", { type: "marriage", ...filter });

    expect(await marriages({ dateFrom: "2019", dateTo: "2019" })).toBe(1);
    expect(await marriages({ dateFrom: "2019-06-30", dateTo: "2019-06" })).toBe(1);
    expect(await marriages({ dateTo: "2019-05" })).toBe(0);
    expect(await marriages({ status: null, text: null, arguments: [{ role: null, name: "OKAFOR (" }] })).toBe(1);
    expect(await marriages({ status: "DENIED" })).toBe(0);
    expect(await count("events", "EventFilter", { type: "Life.Be-Born", text: "turku", minConfidence: 0.1 })).toBe(1);
    expect(await count("documents", "DocumentFilter", { dateFrom: "2024-03", text: "nordkai" })).toBe(1);
  });
});
