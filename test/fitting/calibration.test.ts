import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { probability } from "../../src/extraction/calibration/logistic.js";
import { fitLogistic } from "../../src/fitting/calibration/fitLogistic.js";

describe("fitLogistic", () => {
  it("finds the share of each group that is right", () => {
    const group = (features, right, count) => Array.from({ length: count }, (_, k) => ({ features, right: k < right }));
    const weights = fitLogistic([...group(["bias"], 800, 1000), ...group(["bias", { vague: true }], 300, 1000)]);
    expect(probability(weights, ["bias"])).toBeCloseTo(0.8, 2);
    expect(probability(weights, ["bias", { vague: true, unseen: 5 }])).toBeCloseTo(0.3, 2);
  });

  it("stays short of certainty on few examples", () => {
    expect(probability(fitLogistic([{ features: ["bias"], right: true }]), ["bias"])).toBeLessThan(0.7);
  });
});

describe("throughline fit calibration", () => {
  const folder = mkdtempSync(join(tmpdir(), "throughline-fit-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const run = (args: string[], input = "") =>
    spawnSync(process.execPath, ["bin/throughline.js", ...args], { input, encoding: "utf8" });

  /** The labels accept every marriage in these texts, and no kinship. */
  function corpus(count: number) {
    const lines = Array.from({ length: count }, (_, k) => {
      const text = `Ana Reis married Bo Lind in ${1950 + k}. Rui Paz is the brother of Eva Paz.`;
      const person = (name) => ({
        start: text.indexOf(name),
        end: text.indexOf(name) + name.length,
        type: "PERSON",
        form: "name",
        entity: name,
      });
      const mentions = [
        ...["Ana Reis", "Bo Lind", "Rui Paz", "Eva Paz"].map(person),
        { start: 28, end: 32, type: "TIME", form: "value", entity: "t" },
      ];
      const roles = [
        ["Person", "Ana Reis"],
        ["Person", "Bo Lind"],
        ["Time", "t"],
      ].map(([role, entity]) => ({ role, entity }));
      const triggers = [{ start: 9, end: 16, type: "Life.Marry", event: "e", flags: [], arguments: roles }];
      return JSON.stringify({
        id: k,
        text,
        mentions,
        triggers,
        relations: [{ type: "spouse", head: "Ana Reis", tail: "Bo Lind" }],
      });
    });
    writeFileSync(join(folder, "corpus.jsonl"), lines.join("\n"));
    return join(folder, "corpus.jsonl");
  }

  it("writes a file by which the model trusts what the labels bear out", () => {
    const model = join(folder, "model");
    cpSync("models/en", model, { recursive: true });
    const fit = run(["fit", "calibration", corpus(24), "--model", model]);
    expect([fit.status, fit.stdout]).toEqual([0, expect.stringMatching(/24 documents, 4 folds +raw +calibrated/)]);
    expect(Object.keys(JSON.parse(readFileSync(join(model, "calibration.json"), "utf8")))).toContain("relations");

    const text = "Ana Reis married Bo Lind in 2001. Rui Paz is the brother of Eva Paz.";
    const extract = (...flags) =>
      JSON.parse(run(["extract", "-", "--format", "json", "--model", model, ...flags], text).stdout);
    const [calibrated, raw] = [extract(), extract("--uncalibrated")];
    expect(raw.relations.map(({ type }) => type)).toEqual(["marriage", "sibling"]);
    expect(calibrated.relations.map(({ type, confidence }) => [type, confidence > 0.8])).toEqual([["marriage", true]]);
    expect(raw.modelVersion).not.toBe(calibrated.modelVersion);
  });

  it("neither touches the bundled model unasked, nor overwrites another file", () => {
    const file = corpus(24);
    expect(run(["fit", "calibration", file]).stderr).toMatch(/Say where calibration.json goes/);
    expect(run(["fit", "calibration", file, "--out", file]).stderr).toMatch(/it exists, and is not a fitted file/);
  });

  it("refuses labels that bear out none of the model's relations", () => {
    const file = corpus(24);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll('"spouse"', '"partner"'));
    expect(run(["fit", "calibration", file, "--out", join(folder, "out.json")]).stderr).toMatch(/ 0 of its relations/);
  });

  it("refuses a corpus that is too small", () => {
    const { status, stderr } = run(["fit", "calibration", corpus(3), "--out", join(folder, "out.json")]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("it takes 20 documents or more, and there are 3")]);
  });
});
