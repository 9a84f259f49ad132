import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import express, { type RequestHandler } from "express";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { rdfRoutes } from "../../src/http/rdf.js";
import { refuseOnError } from "../../src/http/refuse.js";
import { streamResponse } from "../../src/http/streamResponse.js";
import { log } from "../../src/observability/log.js";
import type { Store } from "../../src/store/store.js";
import { keyedApi } from "../access/keyedApi.js";
import { load, quadsOf, select } from "../exports/rdf/sparql.js";
import { testApi } from "../graphql/testApi.js";
import { entryOf, testCollection } from "../knowledge/testCollection.js";
import { HALVORSEN } from "../knowledge/testKnowledge.js";

async function serve(handler: RequestHandler): Promise<string> {
  const server = express().use(handler, refuseOnError).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

it("serves what the model read in both formats", async () => {
  const { url, ingest, collection } = await testApi();
  await ingest(HALVORSEN);
  const query = new URLSearchParams({ collection, minConfidence: "0.1", base: "https://example.com/kb/" });
  const [nq, jsonld] = await Promise.all(["nq", "jsonld"].map((name) => fetch(new URL(`/rdf.${name}?${query}`, url))));
  expect(nq!.headers.get("content-type")).toMatch(/^application\/n-quads/);
  expect(jsonld!.headers.get("content-type")).toMatch(/^application\/ld\+json/);
  const dataset = load(await nq!.text());
  expect(quadsOf(load(await jsonld!.text(), "jsonld"))).toEqual(quadsOf(dataset));
  const married = 'SELECT ?name WHERE { ?her rdfs:label "Ingrid Halvorsen"; wdt:P26/rdfs:label ?name }';
  expect(select(dataset, married)).toEqual(["Tomas Okafor"]);
});

it("gives a key only its own collections", async () => {
  const { url, key, archive, collection } = await keyedApi();
  const story = (name: string) => [`[${name}|O1] {sued|1} [Brisk|O2].`, "1 Sue Plaintiff=O1 Defendant=O2"] as const;
  await archive.putAll([entryOf(collection, "1", story("Elco")), entryOf("other", "1", story("Kelvara"))]);
  const { secret } = await key("own", { collections: [collection] });
  const ask = (query: string) =>
    fetch(new URL(`/rdf.nq?${query}`, url), { headers: { authorization: `Bearer ${secret}` } });

  const text = await (await ask("")).text();
  expect([text.includes("Elco sued Brisk."), text.includes("Kelvara")]).toEqual([true, false]);
  expect((await ask("collection=other")).status).toBe(403);
  expect((await fetch(new URL("/rdf.nq", url))).status).toBe(401);
});

it.each([
  ["GET", "minconfidence=1", 400, "is unknown or repeated"],
  ["GET", "collection=a&collection=b", 400, "is unknown or repeated"],
  ["GET", "minConfidence=80", 400, "a number from 0 to 1"],
  ["GET", "minConfidence=", 400, "a number from 0 to 1"],
  ["GET", "base=kb", 400, "The base must be"],
  ["GET", "collection=absent", 404, "No document is in the collection"],
  ["POST", "", 405, "only be read"],
])("refuses %s with %s", async (method, query, status, message) => {
  const { store } = await testCollection();
  const response = await fetch(`${await serve(rdfRoutes(() => store))}/rdf.jsonld?${query}`, { method });
  expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(message)]);
});

it("breaks the connection when the store fails in mid-stream, and answers 500 before it", async () => {
  const { store, tell } = await testCollection();
  await tell("[Elco|O1] grew.");
  const logged = vi.spyOn(log, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  let failing = "fact";
  const broken: Store = Object.assign(Object.create(store), {
    find: (...request: Parameters<Store["find"]>) =>
      request[0] === failing ? Promise.reject(new Error("The disk is gone.")) : store.find(...request),
  });
  const url = `${await serve(rdfRoutes(() => broken))}/rdf.nq`;

  await expect(fetch(url).then((response) => response.text())).rejects.toThrow();
  failing = "entity";
  expect((await fetch(url)).status).toBe(500);
  expect(logged).toHaveBeenCalledTimes(2);
});

describe("a streamed response", () => {
  async function endless() {
    const state = { pieces: 0, stopped: false };
    async function* pieces(): AsyncGenerator<string> {
      try {
        for (; ; state.pieces++) yield "x".repeat(1 << 20);
      } finally {
        state.stopped = true;
      }
    }
    const download = () => ({ fileName: "a.txt", mediaType: "text/plain", pieces: pieces() });
    return { state, url: await serve((_, response) => streamResponse(response, download())) };
  }

  it("waits for a client that does not read, and stops when it leaves", async () => {
    const { state, url } = await endless();
    const [response] = (await once(get(url), "response")) as [IncomingMessage];
    await setTimeout(300);
    // The sockets' buffers take a few megabytes.
    expect(state.pieces).toBeLessThan(64);
    response.destroy();
    await vi.waitFor(() => expect(state.stopped).toBe(true), 10_000);
  });

  it("makes only one piece for HEAD", async () => {
    const { state, url } = await endless();
    expect((await fetch(url, { method: "HEAD" })).headers.get("content-disposition")).toContain("a.txt");
    expect(state).toEqual({ pieces: 0, stopped: true });
  });
});
