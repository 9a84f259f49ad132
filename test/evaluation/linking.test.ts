import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import type { CorpusDocument } from "../../src/evaluation/corpusDocument.js";
import { linkCorpus } from "../../src/evaluation/linking/linkCorpus.js";
import { scoreLinking } from "../../src/evaluation/linking/scoreLinking.js";
import { goldGraph } from "../../src/evaluation/nary/goldGraph.js";
import { corpusFile } from "./corpusFile.js";
import { labelled } from "./labelled.js";

const DOCUMENTS = [
  "[Ana Reis|P1] {died|Life.Die e1 Victim=P1} at [Elco Ltd|O1]. [She|p1] was old, said [the mayor|p3].",
  "[ANA REIS|P1] was {killed|Life.Die e1 Victim=P1} near [Elco|O1].",
  "[Bo Lind|P2] {died|Life.Die e2 Victim=P2}, said [the mayor|p4].",
].map((marked, k) => labelled(marked, [], `d${k}`));

async function score(read: (gold: CorpusDocument) => CorpusDocument = (gold) => gold) {
  const graphs = DOCUMENTS.map((gold) => ({ gold, graph: { ...goldGraph(read(gold)), modelVersion: "labels" } }));
  return scoreLinking(await linkCorpus(graphs));
}

it("scores only the pairs that cross documents, for the product and each baseline", async () => {
  const { scores, coverage } = await score();
  expect(coverage).toEqual({
    entities: { scored: 8, gold: 8 },
    named_entities: { scored: 6, gold: 8 },
    events: { scored: 3, gold: 3 },
  });
  expect(scores).toMatchObject({
    "entities.unlinked.cross_document": { predicted: 0, gold: 3 },
    "entities.same_name.cross_document": { precision: 1, recall: 2 / 3 },
    "entities.same_words.cross_document": { precision: 2 / 3, recall: 2 / 3 },
    "entities.throughline.cross_document": { f1: 1, predicted: 3 },
    "entities.same_name.muc": { precision: 1, recall: 2 / 3 },
    "named_entities.throughline.conll": { f1: 1 },
    "events.same_trigger.cross_document": { precision: 0, predicted: 1, gold: 1 },
    "events.throughline.cross_document": { f1: 1 },
  });
});

it("leaves out the gold mentions that were not found", async () => {
  const { scores, coverage } = await score((gold) => ({
    ...gold,
    mentions: gold.mentions.filter(({ entity }) => entity !== "O1"),
    triggers: gold.id === "d2" ? [] : gold.triggers,
  }));
  expect(coverage).toMatchObject({ entities: { scored: 6, gold: 8 }, events: { scored: 2, gold: 3 } });
  expect(scores["entities.same_name.cross_document"]).toMatchObject({ f1: 1, gold: 2 });
});

const evaluate = (documents: readonly CorpusDocument[], ...options: string[]) =>
  spawnSync(
    process.execPath,
    ["bin/throughline.js", "evaluate", corpusFile(documents), "--across-documents", ...options],
    { encoding: "utf8" },
  );

it("runs the model and prints a table", () => {
  const { stdout, stderr } = evaluate([...DOCUMENTS, labelled(" ", [], "blank")], "--device", "cpu");
  expect(stdout).toMatch(
    /^Events: 3 of 3 gold mentions.*\n.*\n.*\n {2}Throughline +100\.0 +100\.0 +100\.0 +100\.0 +1 +1$/m,
  );
  expect(stderr).toContain('"blank" is left out');
});

it.each([
  ["gold that links no two documents", DOCUMENTS.slice(1), [], "labels no links across documents"],
  ["saved predictions", DOCUMENTS, ["--predicted", "ours.jsonl"], "cannot be used with"],
])("refuses %s before the model starts", (_name, documents, options, cause) => {
  const { status, stderr } = evaluate(documents, ...options);
  expect(status).toBe(1);
  expect(stderr).toContain(cause);
  expect(stderr).not.toContain("Model");
});
