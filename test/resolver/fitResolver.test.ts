import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../store/temporaryFolder.js";
import { folder, unmark } from "./marked.js";

const PEOPLE = ["Ana Reis", "Greta Lind", "Olga Novak", "Irene Costa", "Carla Weber", "Elena Rossi"];
const story = (name: string) =>
  unmark(
    `[${name}|P1] works for [Elco|O2]. [She|p1] likes [the company|o2]. [${name.split(" ")[1]}|P1] met [Hugo Voss|P3].`,
  );

function throughline(flags: string[], input = "") {
  return spawnSync(process.execPath, ["bin/throughline.js", ...flags, "--device", "cpu"], { input, encoding: "utf8" });
}

/** The bundled graphs without their fitted files, and a corpus beside them. */
function unfitted(documents: object[]) {
  const model = temporaryFolder();
  for (const file of folder.files.filter((name) => /\.(?:onnx|bin)$|^(?:labels|tokenizer)\./.test(name)))
    copyFileSync(join(folder.path, file), join(model, file));
  const corpus = join(model, "stories.jsonl");
  writeFileSync(corpus, documents.map((document, id) => JSON.stringify({ id, ...document })).join("\n"));
  return { model, corpus };
}

describe("throughline fit resolver", () => {
  it("fits a model folder, which then resolves with the file and has another version", () => {
    const { model, corpus } = unfitted(PEOPLE.map(story));
    const extract = (...flags: string[]) =>
      throughline(["extract", "-", "--format", "json", "--model", model, ...flags], story("Karen Olsen").text);
    const before = JSON.parse(extract().stdout).modelVersion;
    const refused = extract("--resolver", "features");
    expect(refused.status).toBe(1);
    expect(refused.stderr).toContain("needs a resolver.json");

    const flags = ["--model", model, "--long", corpus, "--ablation", "--embeddings", "cosines"];
    const { stdout, status } = throughline(["fit", "resolver", corpus, ...flags]);
    expect(status).toBe(0);
    for (const row of ["neural", "features", "features + cluster", "combined + cluster + vector + cosines"])
      expect(stdout).toMatch(new RegExp(`^${row.replaceAll("+", "\\+")} +100\\.0 +100\\.0 `, "m"));
    expect(JSON.parse(readFileSync(join(model, "resolver.json"), "utf8")).features.embeddings).toEqual(["cosines"]);

    const graphs = [extract(), extract("--resolver", "features")].map((run) => JSON.parse(run.stdout));
    for (const { entityChains } of graphs)
      expect(entityChains.find(({ name }) => name === "Karen Olsen").mentions).toHaveLength(3);
    expect(new Set([before, ...graphs.map(({ modelVersion }) => modelVersion)]).size).toBe(3);
  });

  it.each([
    ["too few documents", PEOPLE.slice(0, 2).map(story), "at least 3 documents"],
    ["no chains", PEOPLE.map((name) => unmark(`[${name}|P1] left.`)), "no link to learn"],
  ])("refuses a corpus with %s, and writes nothing", (_, documents, cause) => {
    const { model, corpus } = unfitted(documents);
    const { stderr, status } = throughline(["fit", "resolver", corpus, "--model", model]);
    expect(status).toBe(1);
    expect(stderr).toContain(cause);
    expect(existsSync(join(model, "resolver.json"))).toBe(false);
  });
});
