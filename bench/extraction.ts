// Speed and memory of extraction on the CPU, against their targets. Run it on a quiet machine: npm run bench
import { readFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { openDecoders } from "../src/extraction/decoders.js";
import { extractDocument } from "../src/extraction/extractDocument.js";
import { openExtractor } from "../src/extraction/openExtractor.js";
import { Model } from "../src/model/model.js";
import { DEFAULT_MODEL } from "../src/model/modelFolder.js";
import { bareGraphs, recordRuns } from "./bareGraphs.js";
import { articles, nameList, numberTable, wordCount } from "./texts.js";
import { inTurn, timed, timeRounds } from "./timing.js";

function report(what: string, detail: string, value: number, target: number): void {
  if (value > target) process.exitCode = 1;
  console.log(`${value > target ? "MISSED" : "met   "} ${what}: ${value.toFixed(2)}, at most ${target} (${detail})`);
}

const extractor = await openExtractor({ device: "cpu" });
const extracting = (text: string) => () => extractor.extract({ text });
console.log(`${availableParallelism()} cores of ${cpus()[0].model}; model ${extractor.info.version}`);

// Read here as a lane would read it, and first, so that the peak holds nothing else.
const model = await Model.open(DEFAULT_MODEL, "cpu");
const decoders = await openDecoders(model.folder);
const book = articles(100_000).join("\n");
const bookMs = await timed(() => extractDocument(model, { text: book }, decoders));
const rate = `${wordCount(book)} words at ${((1000 * wordCount(book)) / bookMs).toFixed(0)} a second`;
report("peak memory in GB", rate, (process.resourceUsage().maxRSS * 1024) / 1e9, 2);

const greedy = await openExtractor({ device: "cpu", decoder: "greedy", resolver: "neural", uncalibrated: true });
const packed = await openExtractor({ device: "cpu", pack: ["examples/recalls/pack"] });
const notices = readFileSync("examples/recalls/notice.txt", "utf8").repeat(6);
// The long text is the ten short ones together, so that both have the same tokens and items.
const shorts = articles(3000);
const texts = { long: shorts.join("\n"), names: nameList(300), table: numberTable(150) };
const bare = (await recordRuns(model, shorts)).map(bareGraphs);
const median = await timeRounds({
  greedy: inTurn(shorts.map((text) => () => greedy.extract({ text }))),
  bare: inTurn(bare),
  shorts: inTurn(shorts.map(extracting)),
  packed: inTurn(shorts.map((text) => () => packed.extract({ text }))),
  notices: extracting(notices),
  packedNotices: () => packed.extract({ text: notices }),
  long: extracting(texts.long),
  names: extracting(texts.names),
  table: extracting(texts.table),
});
const alone = await timeRounds({ bare: bare[0], short: extracting(shorts[0]) }, 41);
await Promise.all([extractor.close(), greedy.close(), packed.close()]);

const ms = (job: Parameters<typeof median>[0], count = 1) => `${(median(job) / count).toFixed(0)} ms`;
const { length } = shorts;
const [one, oneBare] = [alone((t) => t.short).toFixed(0), alone((t) => t.bare).toFixed(0)];
report(
  "time of one document against the bare graphs",
  `${wordCount(shorts[0])} words: ${one} ms against ${oneBare} ms`,
  alone((t) => t.short / t.bare),
  1.25,
);
console.log(
  `       the same for ${length} back to back: ${median((t) => t.shorts / t.bare).toFixed(2)} (${ms((t) => t.shorts, length)} against ${ms((t) => t.bare, length)})`,
);
report(
  "time of ten times the words",
  `${wordCount(texts.long)} words: ${ms((t) => t.long)}`,
  median((t) => (length * t.long) / t.shorts),
  12,
);
report(
  "time against greedy decoding",
  ms((t) => t.greedy, length),
  median((t) => t.shorts / t.greedy),
  1.15,
);

report(
  "time with a pack",
  ms((t) => t.packed, length),
  median((t) => t.packed / t.shorts),
  1.25,
);
console.log(
  `       the same where two sentences in five have its triggers: ${median((t) => t.packedNotices / t.notices).toFixed(2)}`,
);

const tokensIn = async (text: string) => (await model.tokenizer.tokenize(text)).ids.length;
for (const name of ["names", "table"] as const) {
  const tokens = (await tokensIn(texts[name])) / (await tokensIn(texts.long));
  report(
    `time a token of the ${name}, against prose`,
    ms((t) => t[name]),
    median((t) => t[name] / t.long / tokens),
    1,
  );
}
