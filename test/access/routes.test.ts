import { expect, it } from "vitest";
import { LIND } from "../knowledge/testKnowledge.js";
import { newDocument, story } from "../store/graphs.js";
import { disposable } from "../store/testStore.js";
import { keyedApi } from "./keyedApi.js";

const DOWNLOADS = ["/rdf.nq", "/rdf.jsonld"];

it("gives a limited key the same downloads whatever another collection holds", async () => {
  const { url, key, archive } = await keyedApi();
  const { get } = await key("limited", { collections: ["a", "b"] });
  const put = (collection: string, bride: string) =>
    archive.put(newDocument(collection, "one"), story(bride).text, story(bride).graph);
  async function download(path: string): Promise<string> {
    const response = await get(path);
    expect([response.status, (await fetch(new URL(path, url))).status], path).toEqual([200, 401]);
    return response.text();
  }
  await put("a", "Ada Alder");
  await put("b", "Bea Birch");
  const before = await Promise.all(DOWNLOADS.map(download));
  for (const file of before) expect(file).toMatch(/^(?=.*Ada Alder)(?=.*Bea Birch)/s);
  await put("other", "Olga Oak");
  expect(await Promise.all(DOWNLOADS.map(download))).toEqual(before);
  expect((await get("/rdf.nq?collection=other")).status).toBe(403);
});

it("takes an upload only from a key that may write to its collection", async () => {
  const { url, key, store } = await keyedApi();
  const [reader, writer] = [await key("reader"), await key("writer", { write: true, collections: ["a"] })];
  const upload = async (authorization: string, query: string) =>
    (await fetch(new URL(`/upload?${query}`, url), { method: "POST", headers: { authorization }, body: LIND })).status;
  expect(await upload("", "collection=a")).toBe(401);
  // A bad parameter would give 400, had the route been reached.
  expect(await upload(reader.authorization, "collection=a&format=unknown")).toBe(403);
  expect(await upload(writer.authorization, "collection=other&filename=a.txt")).toBe(403);
  expect(await store.count("job", {})).toBe(0);
  expect(await upload(writer.authorization, "collection=a&filename=a.txt")).toBe(202);
});

it.runIf(disposable)("has one queue for all keys, whatever their collections", async () => {
  const { key } = await keyedApi({ jobs: { maxQueued: 1 } });
  const refusals = [];
  for (const name of ["a", "b"]) {
    const { ask } = await key(name, { write: true, collections: [name] });
    const query = `mutation { ingestDocuments(inputs: { text: "Ana left.", collection: "${name}" }) { userErrors { code } } }`;
    refusals.push((await ask(query)).ingestDocuments.userErrors);
  }
  expect(refusals).toEqual([[], [{ code: "QUEUE_FULL" }]]);
});

it("tells a key what it may do, and names only the collections that it reaches", async () => {
  const { key, archive } = await keyedApi();
  for (const name of ["b", "a", "other"])
    await archive.put(newDocument(name, "one"), story("Ada Alder").text, story("Ada Alder").graph);
  const query = "{ access { keyName write collections } collections }";
  expect(await (await key("limited", { collections: ["b", "empty"] })).ask(query)).toEqual({
    access: { keyName: "limited", write: false, collections: ["b", "empty"] },
    collections: ["b"],
  });
  expect(await (await key("admin", { write: true })).ask(query)).toEqual({
    access: { keyName: "admin", write: true, collections: null },
    collections: ["a", "b", "other"],
  });
});
