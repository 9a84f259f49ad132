import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { expect, it } from "vitest";
import type { Evaluation } from "../../src/evaluation/formatEvaluation.js";
import { corpusFile } from "./corpusFile.js";
import { labelled, WEDDING } from "./labelled.js";

const throughline = (...args: string[]): SpawnSyncReturns<string> =>
  spawnSync(process.execPath, ["bin/throughline.js", ...args], { encoding: "utf8" });
const documents = [labelled(WEDDING), labelled(WEDDING, [], "b")];

it("gives a saved prediction the figures of a run from raw text", () => {
  const gold = corpusFile([documents[0]!, labelled(" ", [], "blank")]);
  const saved = corpusFile(throughline("extract", "--format", "corpus", "--device", "cpu", gold).stdout);
  const fresh = throughline("evaluate", gold, "--device", "cpu", "--format", "json");
  const evaluation = JSON.parse(fresh.stdout) as Evaluation;
  expect(evaluation.scores["nary.parties"]!.recall).toBe(1);
  expect(evaluation.unanswered).toBe(1);
  expect(fresh.stderr).toContain('"blank": ');
  expect(throughline("evaluate", gold, "--predicted", saved, "--format", "json").stdout).toBe(fresh.stdout);
});

it("prints a table with a comparison and errors", () => {
  const gold = corpusFile(documents);
  const predicted = corpusFile([labelled(WEDDING.replace("e1 Place", "e2 Place"))]);
  const { stdout, stderr, status } = throughline(
    "evaluate",
    gold,
    "--predicted",
    predicted,
    "--compare",
    gold,
    "--errors",
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/^ {2}mentions +100\.0 +50\.0 +66\.7 +7 +14 +100\.0 +-33\.3 +-100\.0 to \+0\.0 +0\.\d{3}$/m);
  expect(stdout).toContain(
    "a: Ana Reis builds boats. She [married] Bo Lind in June 2019. The [wedding] was in Lisbon.",
  );
  expect(stderr).toContain("1 of 2 documents count as all missed");
});

it.each([
  ["gold without labels", () => [corpusFile([{ id: 1, text: "Ana left." }])], "has no labels"],
  [
    "predictions for other texts",
    () => [corpusFile(documents), "--predicted", corpusFile([{ id: 9 }])],
    "none of the gold file's ids",
  ],
  ["a scheme that does not fit", () => [corpusFile(documents), "--scheme", "knowledgenet"], "does not fit --scheme"],
  ["too few samples", () => [corpusFile(documents), "--samples", "3"], "from 100 to 100000"],
])("refuses %s before the model starts", (_name, args, cause) => {
  const { status, stderr } = throughline("evaluate", ...args());
  expect(status).toBe(1);
  expect(stderr).toContain(cause);
  expect(stderr).not.toContain("Model");
});
