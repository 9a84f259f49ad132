import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { restoreFrom, sqliteStore, VERSION_1 } from "../exports/dump/dumps.js";
import { load, quadsOf, select } from "../exports/rdf/sparql.js";
import { temporaryFolder } from "../store/temporaryFolder.js";

it("writes N-Quads to standard output, and to a file the format that its name says", async () => {
  const data = temporaryFolder();
  await restoreFrom(readFileSync(VERSION_1), await sqliteStore(data));
  const rdf = (...words: string[]) =>
    spawnSync(process.execPath, ["bin/throughline.js", "rdf", "--data", data, "--min-confidence", "0.1", ...words], {
      encoding: "utf8",
      env: { ...process.env, NEO4J_URI: undefined },
    });

  const dataset = load(rdf().stdout);
  expect(select(dataset, "SELECT ?name WHERE { [] owl:sameAs wd:Q597; rdfs:label ?name }")).toEqual(["Lisbon"]);
  const file = join(data, "kb.jsonld.gz");
  expect(rdf(file).status).toBe(0);
  expect(quadsOf(load(gunzipSync(readFileSync(file)).toString(), "jsonld"))).toEqual(quadsOf(dataset));
  expect(rdf(join(data, "kb.ttl"))).toMatchObject({ status: 1, stderr: expect.stringContaining("give --format") });
});
