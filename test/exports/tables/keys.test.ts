import { expect, it } from "vitest";
import { keyedApi } from "../../access/keyedApi.js";
import { blanks } from "./newsroom.js";

it("shows a key only its own collections, also through another key's links", async () => {
  const { archive, collection, key, url } = await keyedApi();
  await archive.putAll([...blanks(collection, 2, (at) => `b${at}`), ...blanks("other", 3, (at) => `a${at}`)]);
  const [own, whole] = [await key("own", { collections: [collection] }), await key("whole")];
  const titles = async (path: string) =>
    (await (await own.get(path)).json()).value.map((row: { title: string }) => row.title);

  expect((await fetch(new URL("/odata", url))).status).toBe(401);
  expect((await fetch(new URL("/tables/documents.csv", url))).status).toBe(401);
  expect((await (await own.get("/tables/documents.jsonl")).text()).match(/"title":"\w+"/g)).toHaveLength(2);
  expect(await (await own.get("/odata/documents/$count")).text()).toBe("2");
  expect((await own.get("/tables/documents.csv?collection=other")).status).toBe(403);
  expect((await own.get("/odata/documents?$filter=collection eq 'other'")).status).toBe(403);

  const headers = { authorization: whole.authorization, prefer: "odata.maxpagesize=1" };
  const first = await (await fetch(new URL("/odata/documents?$orderby=title", url), { headers })).json();
  expect((await own.get(`/odata/documents('${first.value[0].document_id}')`)).status).toBe(404);
  expect(await titles(first["@odata.nextLink"])).toEqual(["b0", "b1"]);
});
