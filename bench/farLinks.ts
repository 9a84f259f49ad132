// Counts the event links that survive a long gap: npx tsx bench/farLinks.ts core.dev.jsonl.gz [--model DIR]
import { parseArgs } from "node:util";
import { readCorpus } from "../src/evaluation/corpus/readCorpus.js";
import { spanKey } from "../src/evaluation/corpus/spanKey.js";
import type { CorpusTrigger } from "../src/evaluation/corpusDocument.js";
import { predictCorpus } from "../src/evaluation/predictCorpus.js";
import { openExtractor } from "../src/extraction/openExtractor.js";
import { Folds } from "../src/fitting/folds.js";
import { GAP, spreadOut } from "../src/fitting/joint/spreadOut.js";
import { DEFAULT_MODEL, readModelFolder } from "../src/model/modelFolder.js";

const { values: flags, positionals } = parseArgs({
  options: { model: { type: "string", default: DEFAULT_MODEL } },
  allowPositionals: true,
});
if (positionals.length !== 1) throw new Error("Give one corpus with event chains.");

/** Only between triggers that the other side has too, so that a missed trigger is not counted as a missed link. */
function farPairs(triggers: readonly CorpusTrigger[], others: readonly CorpusTrigger[]): string[] {
  const shared = new Set(others.map(spanKey));
  const kept = triggers.filter((trigger) => shared.has(spanKey(trigger)));
  return kept.flatMap((a) =>
    kept.filter((b) => b.event === a.event && b.start - a.start > GAP).map((b) => `${spanKey(a)} ${spanKey(b)}`),
  );
}

const corpus = await readCorpus(positionals[0]);
const { tokenizer } = await readModelFolder(flags.model);
const gold = corpus.flatMap((document, k) => {
  const spread = spreadOut(document, new Folds(1).mates(corpus, k), tokenizer.isWord);
  return spread ? [{ id: document.id, mentions: [], relations: [], ...spread }] : [];
});
const extractor = await openExtractor({ device: "cpu", model: flags.model });
const predicted = await predictCorpus(extractor, gold);
await extractor.close();

let [labelled, linked, right] = [0, 0, 0];
for (const [k, { triggers }] of gold.entries()) {
  const wanted = new Set(farPairs(triggers, predicted[k].triggers));
  const made = farPairs(predicted[k].triggers, triggers);
  labelled += wanted.size;
  linked += made.length;
  right += made.filter((pair) => wanted.has(pair)).length;
}
console.log(
  `${gold.length} texts, model ${extractor.info.version}: ${labelled} pairs corefer over more than ${GAP} characters; ` +
    `${right} of them are linked, and ${linked - right} others wrongly (F1 ${((200 * right) / (labelled + linked)).toFixed(1)})`,
);
