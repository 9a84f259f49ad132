// A bulk job on a real server with SQLite, against the bare graphs and PyTorch. Run it on a quiet machine: npm run bench:bulk
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { z } from "zod";
import { bulkPlan } from "../src/extraction/lanePlans.js";
import { readJsonLines } from "../src/text/readJsonLines.js";
import { bareRunner, pytorchRunner } from "./runners.js";
import { ARTICLE, articles, wordCount } from "./texts.js";
import { timed } from "./timing.js";

const cores = availableParallelism();
const { values: flags } = parseArgs({
  options: {
    corpus: { type: "string" },
    words: { type: "string", default: String(Math.min(15_000 * cores, 400_000)) },
    python: { type: "string", default: "training/.venv/bin/python" },
  },
});
const [WORDS, ROUNDS, QUERY_EVERY_MS] = [Number(flags.words), 3, 200];
const QUERY = `{ relations(first: 20, filter: {collection: "round 0"}) {
  nodes { type confidence arguments { role name } evidence { text } document { externalId } } } }`;

if (!existsSync(flags.python)) throw new Error(`There is no ${flags.python}: run training/setup, or give --python.`);
const texts = flags.corpus ? await firstTexts(flags.corpus) : articles(WORDS);
const words = wordCount(texts.join(" "));
const rate = (ms: number) => ((1000 * words) / ms).toFixed(0);
console.log(`${cores} cores of ${cpus()[0].model}; ${texts.length} documents, ${words} words`);

async function firstTexts(corpus: string): Promise<string[]> {
  let count = 0;
  const lines = await readJsonLines(corpus, z.object({ text: z.string() }));
  return lines.map(({ value }) => value.text).filter((text) => count < WORDS && (count += wordCount(text)));
}

/** The indexes of one of `count` parts of the texts, which have about as many words each. */
function part(which: number, count: number): number[] {
  let before = 0;
  const owners = texts.map((text) => Math.floor((count * ((before += wordCount(text)) - wordCount(text) / 2)) / words));
  return [...texts.keys()].filter((index) => owners[index] === which);
}

const data = mkdtempSync(join(tmpdir(), "throughline-bench-"));
const server = spawn(process.execPath, ["bin/throughline.js", "serve", "--port=0", "--device=cpu", `--data=${data}`], {
  env: { PATH: process.env.PATH, NODE_OPTIONS: process.env.NODE_OPTIONS },
  stdio: ["ignore", "pipe", "ignore"],
});
process.once("exit", () => {
  server.kill("SIGKILL");
  rmSync(data, { recursive: true, force: true });
});
const [url] = /http\S+/.exec(String(await once(server.stdout, "data")))!;
server.stdout.resume();

async function ask<Data>(query: string, variables = {}): Promise<Data> {
  const body = JSON.stringify({ query, variables });
  const response = await fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body });
  const { data, errors } = (await response.json()) as { data: Data; errors?: unknown };
  if (errors) throw new Error(JSON.stringify(errors));
  return data;
}

/** Runs a job, and gives the time from sending it until its last document was committed. */
async function ingest(collection: string, meanwhile: () => void): Promise<number> {
  const began = Date.now();
  const { ingestDocuments } = await ask<{ ingestDocuments: { job: { id: string } } }>(
    "mutation ($inputs: [IngestDocumentInput!]!) { ingestDocuments(inputs: $inputs) { job { id } } }",
    { inputs: texts.map((text, index) => ({ collection, externalId: String(index), text })) },
  );
  const timer = setInterval(meanwhile, QUERY_EVERY_MS);
  for (;;) {
    await setTimeout(500);
    const { job } = await ask<{ job: { created: number; finishedAt: string | null } }>(
      "query ($id: ID!) { job(id: $id) { created finishedAt } }",
      ingestDocuments.job,
    );
    if (!job.finishedAt) continue;
    clearInterval(timer);
    if (job.created < texts.length) throw new Error(`The job stored ${job.created} of ${texts.length} documents.`);
    return Date.parse(job.finishedAt) - began;
  }
}

// The bare graphs are fastest as the product runs them in bulk: a process for each lane.
const { lanes, threads } = bulkPlan("cpu", cores, Infinity);
const shares = Array.from({ length: lanes }, (_, lane) => part(lane, lanes).map((index) => texts[index]));
const [pytorch, ...bare] = await Promise.all([
  pytorchRunner(texts, flags.python),
  ...shares.map((share) => bareRunner(share, threads)),
]);
await ingest("round 0", () => {});
for (let warming = 0; warming < 20; warming++) await ask(QUERY);

/** The mean over the lanes, so that the bare graphs lose nothing by unequal shares. */
async function timeBare(exported: boolean): Promise<number> {
  const times = bare.map((runner, lane) => timed(() => runner.read({ indexes: [...shares[lane].keys()], exported })));
  return (await Promise.all(times)).reduce((sum, ms) => sum + ms) / lanes;
}

const queries: Promise<number>[] = [];
const rounds: { ingest: number; bare: number; exported: number; pytorch: number }[] = [];
for (let round = 0; round < ROUNDS; round++) {
  // Queries are sent by the clock, not after the last answer, so that a stall counts for as long as it lasts.
  const ingestMs = await ingest(`round ${round + 1}`, () => queries.push(timed(() => ask(QUERY))));
  rounds.push({
    ingest: ingestMs,
    bare: await timeBare(false),
    exported: await timeBare(true),
    // It is slow, so each round has a part of the texts.
    pytorch: await timed(() => pytorch.read({ indexes: part(round, ROUNDS) })),
  });
  const { ingest: ours, bare: theirs } = rounds[round];
  console.log(`       round ${round + 1}: ingestion ${rate(ours)} words a second, bare graphs ${rate(theirs)}`);
}

// An extraction that somebody waits for, alone and then beside a job.
const extract = () => timed(() => ask("query ($text: String!) { extract(text: $text) { id } }", { text: ARTICLE }));
const alone: number[] = [];
for (let count = 0; count < 9; count++) alone.push(await extract());
const besideMs: number[] = [];
let busy = false;
const job = ingest("last", () => (busy = true)).finally(() => (busy = false));
while (!busy) await setTimeout(QUERY_EVERY_MS);
for (; busy; await setTimeout(1000)) besideMs.push(await extract());
await job;
const queryMs = await Promise.all(queries);
for (const runner of [pytorch, ...bare]) runner.close();
server.kill();

function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

function report(met: boolean, line: string): void {
  if (!met) process.exitCode = 1;
  console.log(`${met ? "met   " : "MISSED"} ${line}`);
}

const against = (side: "bare" | "exported") =>
  quantile(
    rounds.map((round) => round[side] / round.ingest),
    0.5,
  );
report(against("bare") >= 0.85, `ingestion against the bare graphs: ${against("bare").toFixed(2)}, at least 0.85`);
console.log(`       against the graphs as they were exported: ${against("exported").toFixed(2)}`);
const total = (side: "ingest" | "pytorch") => rounds.reduce((sum, round) => sum + round[side], 0);
const ofPytorch = (ROUNDS * total("pytorch")) / total("ingest");
report(
  ofPytorch >= 2,
  `ingestion against PyTorch: ${ofPytorch.toFixed(2)}, at least 2 (${rate(total("pytorch"))} words a second)`,
);
const [p50, p95, most] = [0.5, 0.95, 1].map((share) => quantile(queryMs, share).toFixed(0));
report(
  quantile(queryMs, 0.95) < 100,
  `p95 of a query during the job: ${p95} ms, under 100 (median ${p50}, slowest ${most}, of ${queryMs.length})`,
);
console.log(
  `       an extraction during the job: median ${quantile(besideMs, 0.5).toFixed(0)} ms, against ${quantile(alone, 0.5).toFixed(0)} alone`,
);
