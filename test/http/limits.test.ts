import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { getIntrospectionQuery, Kind, parse, validate } from "graphql";
import { describe, expect, it } from "vitest";
import { checkShape } from "../../src/graphql/checkShape.js";
import { MAX_COST } from "../../src/graphql/limits.js";
import { queryCost } from "../../src/graphql/queryCost.js";
import { schema } from "../../src/graphql/schema.js";
import { MAX_SOCKETS_A_CALLER, MAX_SUBSCRIPTIONS_A_SOCKET } from "../../src/http/subscriptions.js";
import { eventually, keyedApi, openSocket, post, subscriber } from "../access/keyedApi.js";
import { testApi } from "../graphql/testApi.js";
import { newDocument } from "../store/graphs.js";

const times = (count: number, each: (k: number) => string) =>
  Array.from({ length: count }, (_, k) => each(k)).join(" ");

function costsOf(query: string, variables = {}): number[] {
  const document = parse(query);
  expect(validate(schema, document)).toEqual([]);
  return document.definitions.flatMap((one) =>
    one.kind === Kind.OPERATION_DEFINITION ? queryCost(document, one, variables) : [],
  );
}

describe("a query's cost", () => {
  it("counts pages, wherever their size and their fields are written", () => {
    expect(costsOf("{ documents(first: 20) { totalCount nodes { id title } } }")).toEqual([5000 + 2 + 20 * 2]);
    const spread = `query ($n: Int = 20) { documents(first: $n) { totalCount ...Page } }
      fragment Page on DocumentConnection { nodes { ... on Node { id } other: title } }`;
    expect([costsOf(spread), costsOf(spread, { n: 1000 }), costsOf(spread, { n: null })].flat()).toEqual([
      5042, 7002, 5202,
    ]);
  });

  it("cannot be lowered by a negative page", () => {
    expect(costsOf("{ documents(first: -1000000) { nodes { id } } }")).toEqual([5001]);
  });

  it("is low for the documented queries, and within the limit for a full page of relations", () => {
    const pages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((p) => p.endsWith(".md"));
    const blocks = pages.flatMap((page) => [...readFileSync(page, "utf8").matchAll(/```graphql\n(.*?)```/gs)]);
    const examples = readFileSync("schema/examples.graphql", "utf8");
    for (const query of [...blocks.map(([, block]) => block!), examples, getIntrospectionQuery()]) {
      checkShape(query);
      expect(Math.max(...costsOf(query)), query).toBeLessThan(MAX_COST / 2);
    }
    expect(Math.max(...costsOf(examples.replaceAll("first: 10,", "first: 1000,")))).toBeLessThan(MAX_COST / 2);
  });
});

describe("a query is refused before any of it runs", () => {
  const doubling = times(
    40,
    (k) => `fragment F${k} on Document { a: sentences { ...G${k} } b: sentences { ...G${k} } }
    fragment G${k} on SentenceConnection { nodes { document { ...F${k + 1} } } }`,
  );
  it.each([
    ["many readings", `{ ${times(21, (k) => `a${k}: extract(text: "She left.") { id }`)} }`, "QUERY_TOO_COSTLY"],
    ["many counts", `{ ${times(21, (k) => `a${k}: factCounts(groupBy: TYPE) { truncated }`)} }`, "QUERY_TOO_COSTLY"],
    ["many searches", `{ ${times(201, (k) => `a${k}: facts { totalCount }`)} }`, "QUERY_TOO_COSTLY"],
    ["many texts", `{ documents(first: 1000) { nodes { ${times(10, (k) => `a${k}: text`)} } } }`, "QUERY_TOO_COSTLY"],
    [
      "pages of pages",
      `{ entityChains(first: 1000) { nodes { ${"mentions { nodes { chain { ".repeat(3)} id ${"} } } ".repeat(3)} } } }`,
      "QUERY_TOO_COSTLY",
    ],
    ["too many tokens", `{ documents(filter: { text: [${"1 ".repeat(20_000)}] }) { totalCount } }`, "QUERY_TOO_LARGE"],
    ["one field over and over", `{ ${"__typename ".repeat(5000)} }`, "QUERY_TOO_LARGE"],
    ["many fragments", `{ ${times(3000, (k) => `...F${k}`)} }`, "QUERY_TOO_LARGE"],
    ["fragments that double", `{ __typename } ${doubling}`, /QUERY_TOO_(LARGE|DEEP)/],
    ["deep nesting", `${"{ a ".repeat(4900)} ${"} ".repeat(4900)}`, "QUERY_TOO_DEEP"],
    [
      "depth by way of an interface",
      `{ node(id: "") { ${"... on DocumentPart { document { mentions(first: 1) { nodes { ".repeat(5)} id ${"} } } } ".repeat(5)} } }`,
      "QUERY_TOO_DEEP",
    ],
    ["a fragment within itself", "{ ...A } fragment A on Query { ...A }", "GRAPHQL_VALIDATION_FAILED"],
    ["bad syntax", "{ documents ", "GRAPHQL_PARSE_FAILED"],
  ])("for %s", async (_, query, code) => {
    const { url, readings } = await testApi();
    expect(await post(url, undefined, query)).toMatchObject({ status: 400, code: expect.stringMatching(code) });
    expect(readings).toEqual([]);
  });

  it("in a URL and over a WebSocket too", async () => {
    const { url } = await testApi();
    const repeated = "__typename ".repeat(40);
    const response = await fetch(`${url}?query={${repeated}}`, { headers: { "content-type": "application/json" } });
    expect(await response.text()).toContain("QUERY_TOO_LARGE");
    const wide = times(
      200,
      (k) => `a${k}: mentions { nodes { document { mentions { nodes { document { text } } } } } }`,
    );
    for (const [fields, code] of [
      [repeated, "QUERY_TOO_LARGE"],
      [`node { ... on Document { ${wide} } }`, "QUERY_TOO_COSTLY"],
    ]) {
      const refusal = subscriber(url)(`subscription { changes { ${fields} } }`).next();
      await expect(refusal).rejects.toMatchObject([{ extensions: { code } }]);
    }
  });
});

it("counts a long text towards the size of the answer", async () => {
  const { archive, collection, fail } = await testApi();
  const document = newDocument(collection, "long");
  await archive.put(document, "ship ".repeat(200_000), null);
  const query = `{ document(id: "${document.id}") { ${times(101, (k) => `a${k}: text`)} } }`;
  expect((await fail(query))?.extensions).toEqual({ code: "RESULT_TOO_LARGE" });
});

describe("WebSockets", () => {
  it("are limited for each key, until one is closed", async () => {
    const { url, key } = await keyedApi();
    const [busy, other] = [await key("busy"), await key("other")];
    async function signIn({ authorization }: typeof busy) {
      const socket = await openSocket(url);
      socket.send(JSON.stringify({ type: "connection_init", payload: { authorization } }));
      const [answer] = await Promise.race([once(socket, "message"), once(socket, "close")]);
      return { socket, answer: String(answer) };
    }
    const { socket: first } = await signIn(busy);
    for (let k = 1; k < MAX_SOCKETS_A_CALLER; k++) expect((await signIn(busy)).answer).toContain("connection_ack");
    expect((await signIn(busy)).answer).toBe("1013");
    expect((await signIn(other)).answer).toContain("connection_ack");
    first.close();
    await eventually(async () => expect((await signIn(busy)).answer).toContain("connection_ack"));
  });

  it("are limited for each address before they sign in", async () => {
    const { url } = await keyedApi();
    const sockets = await Promise.allSettled(Array.from({ length: MAX_SOCKETS_A_CALLER + 20 }, () => openSocket(url)));
    expect(sockets).toContainEqual({ status: "rejected", reason: new Error("Unexpected server response: 429") });
  });

  it("hold a limited number of subscriptions, in messages of a limited size", async () => {
    const { url } = await testApi();
    const [subscribe, query] = [subscriber(url), "subscription { changes { cursor } }"];
    for (let k = 0; k < MAX_SUBSCRIPTIONS_A_SOCKET; k++) subscribe(query);
    await expect(subscribe(query).next()).rejects.toMatchObject([{ extensions: { code: "TOO_MANY_SUBSCRIPTIONS" } }]);
    await expect(subscribe(query + " ".repeat(100_000)).next()).rejects.toMatchObject({ code: 1009 });
  });
});
