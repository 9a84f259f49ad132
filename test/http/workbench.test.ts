import { expect, it } from "vitest";
import { keyedApi } from "../access/keyedApi.js";

it("serves the workbench and its files without a key, under a strict policy", async () => {
  const { url } = await keyedApi();
  const get = (path: string) => fetch(new URL(path, url));
  const page = await get("/");
  const policy = page.headers.get("content-security-policy");
  expect(policy).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
  expect(policy).not.toMatch(/unsafe|\*|data:|blob:/);
  expect(page.headers.get("cache-control")).toBe("no-cache");

  const paths = [...(await page.text()).matchAll(/(?:href|src)="(.+?)"/g)].map(([, path]) => path);
  const files = await Promise.all(paths.map(get));
  expect(files.map(({ headers }) => headers.get("content-type")?.split(";")[0])).toEqual([
    "image/svg+xml",
    "text/css",
    "text/javascript",
  ]);
  for (const { headers } of files) expect(headers.get("cache-control")).toContain("immutable");
  // A 401 would make the browser of a page from before an upgrade ask for a password.
  for (const path of ["/assets/gone.js", "/assets/", "/assets/..%2Findex.html"])
    expect((await get(path)).status, path).toBe(404);
});
