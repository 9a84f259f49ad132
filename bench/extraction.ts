// Speed and memory of extraction on the CPU, against their targets. Run it on a quiet machine: npm run bench
import "../src/model/noTelemetry.js";
import { availableParallelism, cpus } from "node:os";
import { openExtractor } from "../src/extraction/openExtractor.js";
import { Model } from "../src/model/model.js";
import { DEFAULT_MODEL } from "../src/model/modelFolder.js";
import { bareGraphs } from "./bareGraphs.js";
import { articles, nameList, numberTable, wordCount } from "./texts.js";

const ROUNDS = 7;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

type Job = readonly [name: string, work: () => Promise<unknown>];

/**
 * For each name, the median over rounds of the total time of its jobs, after a round to warm up. The jobs take turns,
 * so that a slow spell of the machine slows them all.
 */
async function medians(jobs: readonly Job[]): Promise<Record<string, number>> {
  const totals = new Map(jobs.map(([name]) => [name, new Array<number>(ROUNDS + 1).fill(0)]));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, work] of jobs) totals.get(name)[round] += await timed(work);
  }
  return Object.fromEntries([...totals].map(([name, all]) => [name, all.slice(1).sort((a, b) => a - b)[ROUNDS >> 1]]));
}

function report(what: string, detail: string, value: number, target: number): void {
  if (value > target) process.exitCode = 1;
  console.log(`${value > target ? "MISSED" : "met   "} ${what}: ${value.toFixed(2)}, at most ${target} (${detail})`);
}

const ms = (time: number) => `${time.toFixed(0)} ms`;
const extractor = await openExtractor({ device: "cpu" });
const extracting = (text: string) => () => extractor.extract({ text });
console.log(`${availableParallelism()} cores of ${cpus()[0].model}; model ${extractor.info.version}`);

// First, so that the peak holds nothing of the second copy of the model below.
const book = articles(100_000).join("\n");
const bookTime = await timed(extracting(book));
const rate = `${wordCount(book)} words at ${((1000 * wordCount(book)) / bookTime).toFixed(0)} a second`;
report("peak memory in GB", rate, (process.resourceUsage().maxRSS * 1024) / 1e9, 2);

const model = await Model.open(DEFAULT_MODEL, "cpu");
// The long text is the ten short ones together, so that both have the same tokens and items.
const shorts = articles(3000);
const texts = { long: shorts.join("\n"), names: nameList(300), table: numberTable(150) };
const jobs = Object.entries(texts).map(([name, text]): Job => [name, extracting(text)]);
for (const text of shorts) jobs.push(["bare", await bareGraphs(model, text)], ["shorts", extracting(text)]);
const time = await medians(jobs);
const [short, bareShort] = [time.shorts / shorts.length, time.bare / shorts.length];
report(
  "time against the bare graphs",
  `${wordCount(shorts[0])} words: ${ms(short)} against ${ms(bareShort)}`,
  short / bareShort,
  1.25,
);
report("time of ten times the words", `${wordCount(texts.long)} words: ${ms(time.long)}`, time.long / short, 12);

const perToken = async (name: keyof typeof texts) =>
  time[name] / (await model.tokenizer.tokenize(texts[name])).ids.length;
report(
  "time a token of 300 names, against prose",
  ms(time.names),
  (await perToken("names")) / (await perToken("long")),
  1.05,
);
report(
  "time a token of a table, against prose",
  ms(time.table),
  (await perToken("table")) / (await perToken("long")),
  1.05,
);
await extractor.close();
