import { once } from "node:events";
import { type IncomingMessage, type OutgoingHttpHeaders, request } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { MAX_BODY_BYTES } from "../../src/http/jsonBody.js";
import { MAX_CHARACTERS } from "../../src/text/checkText.js";
import { testApi } from "../graphql/testApi.js";

const JSON_TYPE = { "content-type": "application/json" };
const QUERY = JSON.stringify({ query: "{ __typename }" });

/** Unlike fetch, this sends the headers that a browser would add by itself. */
async function send(url: string | URL, headers: OutgoingHttpHeaders, body?: string, method = body ? "POST" : "GET") {
  const [response] = (await once(request(url, { method, headers }).end(body), "response")) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

describe("another web page", () => {
  it("cannot come in under its own host name", async () => {
    const { url } = await testApi(["Graph.Example"]);
    const status = async (host: string) => (await send(url, { ...JSON_TYPE, host }, QUERY)).status;
    for (const host of ["localhost:4000", "127.0.0.1", "[::1]:4000", "192.0.2.7:80", "graph.example:4000"]) {
      expect(await status(host), host).toBe(200);
    }
    for (const host of ["other.example", "localhost.other.example:4000", "127.0.0.1.other.example"]) {
      expect(await status(host), host).toBe(403);
    }
    expect((await send(url, { host: "other.example", accept: "text/html" })).body).toContain("--allow-host");
  });

  it("cannot call from its own origin, and is granted no CORS", async () => {
    const { url } = await testApi();
    expect((await send(url, { ...JSON_TYPE, origin: new URL(url).origin }, QUERY)).status).toBe(200);
    for (const origin of ["https://other.example", "http://127.0.0.1:1", "null"]) {
      expect((await send(url, { ...JSON_TYPE, origin }, QUERY)).status).toBe(403);
      const preflight = await send(url, { origin, "access-control-request-method": "POST" }, undefined, "OPTIONS");
      expect(preflight.status).toBe(403);
      expect(preflight.headers).not.toHaveProperty("access-control-allow-origin");
    }
  });

  it("cannot run a query by a form or an image", async () => {
    const { url } = await testApi();
    expect(await send(url, { "content-type": "text/plain" }, QUERY)).toMatchObject({
      status: 415,
      body: expect.stringContaining("Content-Type: application/json"),
    });
    expect((await send(`${url}?query={__typename}`, { accept: "image/*,*/*" })).status).toBe(400);
    expect((await send(`${url}?query={__typename}`, JSON_TYPE)).status).toBe(200);
  });
});

describe("a request's body", () => {
  it("may hold the longest text, however it is escaped", async () => {
    const { url, collection } = await testApi();
    const opening = "The ships are in the harbour. ";
    const escaped = opening + String.raw`\\ud83d\\udea2`.repeat(MAX_CHARACTERS - opening.length);
    const input = String.raw`{ collection: \"${collection}\", extraction: LAZY, text: \"${escaped}\" }`;
    const { body } = await send(
      url,
      JSON_TYPE,
      `{"query": "mutation { ingestDocument(input: ${input}) { outcome } }"}`,
    );
    expect(JSON.parse(body)).toEqual({ data: { ingestDocument: { outcome: "CREATED" } } });
  });

  it.each([
    ["too large", " ".repeat(MAX_BODY_BYTES + 1), 413, "over the limit of 16000000 bytes"],
    ["malformed", '{"query": ', 400, "not valid JSON"],
    ["without a query", '{"variables": {}}', 400, "must contain a non-empty `query`"],
  ])("that is %s gets one JSON error and no stack", async (_, body, status, message) => {
    const { url } = await testApi();
    const response = await send(url, JSON_TYPE, body);
    expect(response.status).toBe(status);
    expect(JSON.parse(response.body)).toEqual({
      errors: [{ message: expect.stringContaining(message), extensions: { code: expect.any(String) } }],
    });
  });
});

it("gives a person the query page, which has the examples and may load nothing from elsewhere", async () => {
  const { url } = await testApi();
  const page = await fetch(url, { headers: { accept: "text/html,*/*;q=0.8" } });
  expect(page.headers.get("content-security-policy")).toMatch(/^default-src 'self'/);
  expect((await page.text()).includes("query CrossSentenceRelations")).toBe(true);
  expect((await send(new URL("/api", url), {})).body).toContain("The API is at /graphql");
});
