import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { corpusFile } from "../evaluation/corpusFile.js";
import { labelled, WEDDING } from "../evaluation/labelled.js";
import { temporaryFolder } from "../store/temporaryFolder.js";

const run = (args: string[], input = "") =>
  spawnSync(process.execPath, ["bin/throughline.js", ...args], { input, encoding: "utf8" });
const weddings = (count: number, marked = WEDDING) =>
  corpusFile(Array.from({ length: count }, (_, k) => labelled(marked.replace("2019", String(1990 + k)), [], `d${k}`)));

/** A copy of the bundled model without its fitted files. */
function bareModel() {
  const folder = temporaryFolder();
  cpSync("models/en", folder, { recursive: true, filter: (path) => !/(joint|resolver|calibration)\.json$/.test(path) });
  return folder;
}

describe("throughline fit joint", () => {
  it("prints the ablation, and writes a file that serves only the graphs it was fitted on", () => {
    const model = bareModel();
    const extract = (...flags: string[]) =>
      run(["extract", "-", "--format", "json", "--model", model, ...flags], labelled(WEDDING).text);
    expect(extract("--decoder", "joint").stderr).toContain("has no joint.json. Run `throughline fit joint`");

    const { status, stdout } = run(["fit", "joint", weddings(5), "--model", model, "--ablation"]);
    expect(status).toBe(0);
    for (const row of ["greedy", "independent", "  \\+ arguments", "joint", "  - arguments"]) {
      expect(stdout).toMatch(new RegExp(`^${row}( +\\d+\\.\\d){6}$`, "m"));
    }
    const [joint, greedy] = [extract(), extract("--decoder", "greedy")].map(({ stdout }) => JSON.parse(stdout));
    const weddingEvents = joint.events.filter(({ type }) => type === "Life.Marry");
    expect(weddingEvents.map(({ mentions }) => mentions.length)).toEqual([2]);
    expect(greedy.modelVersion).toBe(`${joint.modelVersion}+greedy`);

    const labels = join(model, "labels.json");
    writeFileSync(labels, `${readFileSync(labels, "utf8")}\n`);
    expect(extract().stderr).toMatch(/joint\.json was fitted on other graphs.*throughline fit joint/);
  });

  it.each([
    ["too few chains", () => weddings(2), "5 or more documents that mention an event twice, and there are 2"],
    ["a type of its own", () => weddings(5, WEDDING.replaceAll("Life.Marry", "Wed")), '"Wed", which the model lacks'],
    ["no triggers", () => corpusFile([{ id: "a", text: "It rained.", mentions: [] }]), 'document "a" needs "triggers"'],
  ])("refuses a corpus with %s, and writes nothing", (_, corpus, cause) => {
    const out = join(temporaryFolder(), "joint.json");
    const { status, stderr } = run(["fit", "joint", corpus(), "--out", out]);
    expect([status, stderr, existsSync(out)]).toEqual([1, expect.stringContaining(cause), false]);
  });
});
