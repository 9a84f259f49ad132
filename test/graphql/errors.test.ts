import { getIntrospectionQuery } from "graphql";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { log } from "../../src/observability/log.js";
import { newDocument, saga } from "../store/graphs.js";
import { testApi } from "./testApi.js";

const GERMAN =
  "Die Werft liegt seit vielen Jahren in der Stadt, und sie hat mehr als zweihundert Mitarbeiter, die dort Schiffe bauen.";

describe("a query is told what is wrong", () => {
  it.each([
    [
      'relations(filter: { type: "mariage" })',
      "INVALID_FILTER",
      'Unknown relation type "mariage". Did you mean "marriage"?',
    ],
    ['events(filter: { type: "marry" })', "INVALID_FILTER", 'Did you mean "Life.Marry"?'],
    [
      'events(filter: { arguments: { role: "buyer" } })',
      "INVALID_FILTER",
      'Unknown role "buyer". Did you mean "Buyer"',
    ],
    [
      'relations(filter: { type: "sibling", arguments: { role: "buyer" } })',
      "INVALID_FILTER",
      "The roles of sibling are sibling.",
    ],
    ["relations(filter: { minConfidence: 80 })", "INVALID_FILTER", "must be from 0 to 1"],
    ['documents(filter: { dateTo: "2019-13" })', "INVALID_FILTER", "dateTo must be a year, month or day"],
    ['documents(filter: { dateFrom: "2020", dateTo: "2019" })', "INVALID_FILTER", "dateFrom is after dateTo"],
    ['entityChains(filter: { name: "%" })', "INVALID_FILTER", "name must hold 1 to 32 words"],
    ["documents(first: 1001)", "INVALID_PAGE_SIZE", "must be from 0 to 1000"],
    ["documents(first: -1)", "INVALID_PAGE_SIZE", "must be from 0 to 1000"],
    ["entityChains(filter: { type: PERSN })", "GRAPHQL_VALIDATION_FAILED", '"PERSON"'],
  ])("%s", async (list, code, message) => {
    const { fail } = await testApi();
    expect(await fail(`{ ${list} { totalCount } }`)).toMatchObject({
      message: expect.stringContaining(message),
      extensions: { code },
    });
  });

  it("when extract is given bad input", async () => {
    const { fail } = await testApi();
    expect((await fail('{ extract(text: "") { id } }'))?.extensions).toEqual({ code: "EMPTY_TEXT", field: "text" });
  });

  it("when it is too deep, which introspection is not", async () => {
    const { ask, fail } = await testApi();
    const circle = (times: number) =>
      `{ node(id: "") { ... on Mention { ${"chain { namingMention { ".repeat(times)} id ${"} } ".repeat(times)} } } }`;
    expect(await ask(circle(7))).toEqual({ node: null });
    expect((await fail(circle(8)))?.message).toContain("more than 15 levels");
    expect(await ask(getIntrospectionQuery())).toHaveProperty("__schema.queryType.name", "Query");
  });

  it("when its pages multiply into too large an answer", async () => {
    const { archive, fail, collection } = await testApi();
    const document = newDocument(collection, "a");
    await archive.put(document, saga(75).text, saga(75).graph);
    const query = `query ($id: ID!) { document(id: $id) {
      mentions(first: 1000) { nodes { document { mentions(first: 1000) { nodes { start } } } } } } }`;
    expect((await fail(query, document))?.extensions).toEqual({ code: "RESULT_TOO_LARGE" });
  });

  it("but not the details of a fault, which is logged", async () => {
    const { fail, store } = await testApi();
    const logged = vi.spyOn(log, "error").mockReturnValue();
    onTestFinished(() => logged.mockRestore());
    vi.spyOn(store, "count").mockRejectedValueOnce(new Error("A private detail."));
    expect(JSON.stringify(await fail("{ documents { totalCount } }"))).toMatch(/^(?!.*private).*Internal error/);
    expect(logged).toHaveBeenCalledWith({ err: new Error("A private detail.") }, "internal error");
  });
});

describe("a mutation that is refused", () => {
  it.each([
    [{ text: GERMAN }, "NOT_ENGLISH", "text"],
    [{ text: "Mara Lind left.", date: "last week" }, "INVALID_DATE", "date"],
    [{ text: "Mara Lind left.", externalId: "" }, "INVALID_INPUT", "externalId"],
  ])("gives userErrors and stores nothing (%#)", async (input, code, field) => {
    const { ask, collection, size } = await testApi();
    const mutation = `mutation ($input: IngestDocumentInput!) {
      ingestDocument(input: $input) { document { id } outcome userErrors { code field } } }`;
    expect(await ask(mutation, { input: { collection, ...input } })).toEqual({
      ingestDocument: { document: null, outcome: null, userErrors: [{ code, field }] },
    });
    expect(await size()).toBe(0);
  });

  it("says that an externalId is not an id", async () => {
    const { ask } = await testApi();
    expect(await ask('mutation { reextractDocument(id: "a") { userErrors { message } } }')).toEqual({
      reextractDocument: { userErrors: [{ message: expect.stringContaining("not the externalId") }] },
    });
  });
});
