// Speed and memory of extraction on the CPU, against their targets. Run it on a quiet machine: npm run bench
import { availableParallelism, cpus } from "node:os";
import { openExtractor } from "../src/extraction/openExtractor.js";
import { Model } from "../src/model/model.js";
import { DEFAULT_MODEL } from "../src/model/modelFolder.js";
import { bareGraphs } from "./bareGraphs.js";
import { nameList, numberTable, prose, wordCount } from "./texts.js";

const ROUNDS = 9;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** The median time of each job. They take turns, so that a slow spell of the machine slows them all. */
async function medians<Name extends string>(jobs: Record<Name, () => Promise<unknown>>): Promise<Record<Name, number>> {
  const names = Object.keys(jobs) as Name[];
  const times = names.map((): number[] => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [k, name] of names.entries()) times[k].push(await timed(jobs[name]));
  }
  const median = (all: number[]) => all.slice(1).sort((a, b) => a - b)[ROUNDS >> 1];
  return Object.fromEntries(names.map((name, k) => [name, median(times[k])])) as Record<Name, number>;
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
const book = prose(100_000);
const bookTime = await timed(extracting(book));
const rate = `${wordCount(book)} words at ${((1000 * wordCount(book)) / bookTime).toFixed(0)} a second`;
report("peak memory in GB", rate, (process.resourceUsage().maxRSS * 1024) / 1e9, 2);

const model = await Model.open(DEFAULT_MODEL, "cpu");
const texts = { short: prose(300), long: prose(3000), names: nameList(300), table: numberTable(150) };
const time = await medians({
  bare: await bareGraphs(model, texts.short),
  short: extracting(texts.short),
  long: extracting(texts.long),
  names: extracting(texts.names),
  table: extracting(texts.table),
});
report(
  "time against the bare graphs",
  `${wordCount(texts.short)} words: ${ms(time.short)} against ${ms(time.bare)}`,
  time.short / time.bare,
  1.25,
);
report("time of ten times the words", `${wordCount(texts.long)} words: ${ms(time.long)}`, time.long / time.short, 12);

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
