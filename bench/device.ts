// Checks a device against the CPU on a labelled corpus: npm run bench:device -- cuda core.dev.jsonl.gz
import { readCorpus } from "../src/evaluation/corpus/readCorpus.js";
import { predictCorpus } from "../src/evaluation/predictCorpus.js";
import { scoreCorpus } from "../src/evaluation/scoreCorpus.js";
import { openExtractor } from "../src/extraction/openExtractor.js";
import { type Device, DEVICES } from "../src/model/device.js";
import { UserError } from "../src/text/userError.js";
import { wordCount } from "./texts.js";

const SCORES = [
  "mentions",
  "entity_coreference.conll",
  "triggers",
  "event_coreference.conll",
  "arguments",
  "relations",
];
const TOLERANCE = 0.5;

async function compare(device: Device, file: string): Promise<void> {
  if (!DEVICES.includes(device) || !file)
    throw new UserError("USAGE", `Give a device (${DEVICES.join(", ")}) and a corpus.`);
  const gold = await readCorpus(file);
  const words = gold.reduce((sum, { text }) => sum + wordCount(text), 0);
  const scoresOn = async (on: Device) => {
    const extractor = await openExtractor({ device: on });
    const began = performance.now();
    const predicted = await predictCorpus(extractor, gold);
    console.log(`${on}: ${((1000 * words) / (performance.now() - began)).toFixed(0)} words a second`);
    await extractor.close();
    return scoreCorpus(gold, predicted, { nary: false }).scores;
  };
  const [own, cpu] = [await scoresOn(device), await scoresOn("cpu")];
  for (const name of SCORES.filter((one) => one in cpu)) {
    const [a, b] = [100 * own[name].f1, 100 * cpu[name].f1];
    const missed = Math.abs(a - b) > TOLERANCE;
    if (missed) process.exitCode = 1;
    console.log(`${missed ? "MISSED" : "met   "} ${name}: ${a.toFixed(1)} against ${b.toFixed(1)} on the CPU`);
  }
}

await compare(process.argv[2] as Device, process.argv[3]).catch((error) => {
  console.error(error instanceof UserError ? error.message : error);
  process.exitCode = 1;
});
