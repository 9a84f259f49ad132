import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { describe, expect, it } from "vitest";
import { revokeKey } from "../../src/access/keyFile.js";
import { MAX_WRONG_KEYS_A_MINUTE } from "../../src/http/gate.js";
import { eventually, keyedApi, post, subscriber } from "../access/keyedApi.js";
import { newDocument } from "../store/graphs.js";

const basic = (credentials: string) => `Basic ${Buffer.from(credentials).toString("base64")}`;
const CHANGES = 'subscription { changes(after: "start") { operation } }';

describe("a server with keys", () => {
  it("gives nothing but its pages and probes without one", async () => {
    const { url } = await keyedApi();
    const status = async (path: string, accept = "*/*") =>
      (await fetch(new URL(path, url), { headers: { accept } })).status;
    for (const path of [
      "/graphql?query={__typename}",
      "/GraphQL/",
      "/metrics",
      "/tables",
      "/odata/",
      "/rdf.nq",
      "/x",
    ]) {
      expect(await status(path), path).toBe(401);
    }
    expect(await post(url, undefined, "{ __typename }")).toMatchObject({ status: 401, code: "UNAUTHENTICATED" });
    for (const path of ["/", "/graphql", "/health", "/ready"]) expect(await status(path, "text/html"), path).toBe(200);
  });

  it("takes a key as Bearer, or as Basic with any user name, and never from the URL", async () => {
    const { url, key } = await keyedApi();
    const { secret } = await key("reader");
    const status = async (authorization: string, query = "") =>
      (await fetch(new URL(`/metrics${query}`, url), { headers: { authorization } })).status;
    for (const good of [`bearer  ${secret}`, basic(`Zoë:${secret}`), basic(`:${secret} `), basic(`${secret}:`)]) {
      expect(await status(good), good).toBe(200);
    }
    for (const bad of [secret, "Bearer", `Bearer ${secret}0`, basic(`${secret}:x`), basic(":"), "Basic %%"]) {
      expect(await status(bad), bad).toBe(401);
    }
    expect(await status("", `?key=${secret}&access_token=${secret}`)).toBe(401);
  });

  it("challenges a BI tool for a password, and not a page's script", async () => {
    const { url } = await keyedApi();
    const challenge = async (path: string, headers = {}) =>
      (await fetch(new URL(path, url), { headers })).headers.get("www-authenticate");
    expect(await challenge("/odata/")).toBe('Basic realm="Throughline"');
    expect(await challenge("/odata/", { authorization: basic("me:wrong") })).toMatch(/^Basic/);
    expect(await challenge("/odata/", { "sec-fetch-dest": "empty" })).toMatch(/^Bearer/);
    expect(await challenge("/graphql")).toMatch(/^Bearer/);
  });

  it("takes a subscription's key from its parameters or its header", async () => {
    const { url, key, archive, collection } = await keyedApi();
    const { authorization } = await key("reader");
    await archive.put(newDocument(collection, "a"), "Text.", null);
    for (const subscribe of [
      subscriber(url, { Authorization: authorization }),
      subscriber(url, { headers: { authorization } }),
      subscriber(url, undefined, { authorization }),
    ]) {
      expect((await subscribe(CHANGES).next()).value).toEqual({ data: { changes: { operation: "CREATED" } } });
    }
    for (const parameters of [undefined, { authorization: "Bearer wrong" }, { authorization: 1, headers: null }]) {
      await expect(subscriber(url, parameters)(CHANGES).next()).rejects.toMatchObject({ code: 4403 });
    }
  });

  it("ends a revoked key's subscriptions and requests, and no one else's", async () => {
    const { url, key, file, archive, collection } = await keyedApi();
    const [gone, kept] = [await key("gone"), await key("kept")];
    await archive.put(newDocument(collection, "a"), "Text.", null);
    const [ended, going] = [gone.subscribe(CHANGES), kept.subscribe(CHANGES)];
    const headers = { authorization: gone.authorization, "content-type": "application/json", expect: "100-continue" };
    const unfinished = request(url, { method: "POST", headers });
    await Promise.all([ended.next(), going.next(), once(unfinished, "continue")]);

    const outcomes = Promise.allSettled([ended.next(), once(unfinished, "response") as Promise<[IncomingMessage]>]);
    await revokeKey(file, "gone");
    expect(await outcomes).toMatchObject([{ reason: { code: 4403 } }, { reason: { code: "ECONNRESET" } }]);
    expect((await gone.send("{ __typename }")).status).toBe(401);
    await archive.delete(newDocument(collection, "a").id);
    expect((await going.next()).value.data.changes.operation).toBe("DELETED");
  });

  it("is unavailable and not ready while it cannot read them", async () => {
    const { key, file } = await keyedApi();
    const { send, get } = await key("reader");
    appendFileSync(file, "oops");
    await eventually(async () => expect(await send("{ __typename }")).toMatchObject({ status: 503 }));
    expect(await (await get("/ready")).json()).toEqual({ ready: false, checks: { keys: false } });
  });
});

describe("the rate", () => {
  it("is limited for each key, over HTTP and WebSocket together", async () => {
    const { key } = await keyedApi({ rateLimit: 2 });
    const [usual, generous] = [await key("usual"), await key("generous", { rateLimit: 0 })];
    const statuses = async ({ get }: typeof usual) =>
      (await Promise.all([1, 2, 3].map(() => get("/metrics")))).map(({ status }) => status).sort();
    expect([await statuses(usual), await statuses(generous)].flat()).toEqual([200, 200, 429, 200, 200, 200]);
    const { code, headers } = await usual.send("{ __typename }");
    expect([code, headers.get("retry-after")]).toEqual(["RATE_LIMITED", expect.stringMatching(/^[1-9]\d?$/)]);
    await expect(usual.subscribe(CHANGES).next()).rejects.toMatchObject({ code: 1013 });
    expect((await usual.get("/health")).status).toBe(200);
  });

  it("is limited for wrong keys, which does not shut out a right one or a challenge", async () => {
    const { url, key } = await keyedApi();
    const { secret } = await key("reader");
    const status = async (given?: string) => (await post(url, given, "{ __typename }")).status;
    for (let k = 0; k < MAX_WRONG_KEYS_A_MINUTE; k++)
      expect([await status(`${k}`), await status()]).toEqual([401, 401]);
    expect([await status("wrong"), await status(), await status(secret)]).toEqual([429, 401, 200]);
  });
});
