// Checks a device against the CPU on a labelled corpus, and times it: npm run bench:device -- cuda core.dev.jsonl.gz
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { readCorpus } from "../src/evaluation/corpus/readCorpus.js";
import { predictCorpus } from "../src/evaluation/predictCorpus.js";
import { scoreCorpus } from "../src/evaluation/scoreCorpus.js";
import type { Extractor } from "../src/extraction/extractor.js";
import { inOrder } from "../src/extraction/inOrder.js";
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
const [WARM_UP_MS, TIMED_MS] = [20_000, 20_000];

/** Reads the texts over and over, as a job would, and counts only once every lane has had time to start. */
async function wordsASecond(extractor: Extractor, texts: readonly string[]): Promise<number> {
  const from = performance.now() + WARM_UP_MS;
  function* repeated(): Generator<string> {
    for (let k = 0; performance.now() < from + TIMED_MS; k++) yield texts[k % texts.length];
  }
  let words = 0;
  const counts = inOrder(repeated(), extractor.capacity, async (text) => {
    await extractor.extract({ text }, { bulk: true });
    const since = performance.now() - from;
    return since >= 0 && since < TIMED_MS ? wordCount(text) : 0;
  });
  for await (const count of counts) words += count;
  return (1000 * words) / TIMED_MS;
}

/** WebGPU does not say which adapter it took. */
function hardware(device: Device): string {
  const host = `${availableParallelism()} cores of ${cpus()[0].model}`;
  if (device !== "cuda") return host;
  const cards = execFileSync("nvidia-smi", ["--query-gpu=name,memory.total,driver_version", "--format=csv,noheader"]);
  return `${String(cards).trim().replaceAll("\n", "; ")}; ${host}`;
}

async function compare(device: Device, file: string): Promise<void> {
  if (!DEVICES.includes(device) || !file)
    throw new UserError("USAGE", `Give a device (${DEVICES.join(", ")}) and a corpus.`);
  const gold = await readCorpus(file);
  const scoresOn = async (on: Device, timing: boolean) => {
    const extractor = await openExtractor({ device: on });
    try {
      const predicted = await predictCorpus(extractor, gold);
      if (timing) {
        const readable = predicted.filter((document) => !("error" in document)).map(({ text }) => text);
        const rate = (await wordsASecond(extractor, readable)).toFixed(0);
        console.log(`${on} (${hardware(on)}), model ${extractor.info.version}: ${rate} words a second`);
      }
      return scoreCorpus(gold, predicted, { nary: false }).scores;
    } finally {
      await extractor.close();
    }
  };
  const [own, cpu] = [await scoresOn(device, true), await scoresOn("cpu", false)];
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
