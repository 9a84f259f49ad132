// Times the analysts' questions in a large store, and the storing of a document there against a small one.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { openExtractor } from "../src/extraction/openExtractor.js";
import { startServer } from "../src/http/startServer.js";
import { acceptDocument } from "../src/knowledge/acceptDocument.js";
import { Archive, type Entry } from "../src/knowledge/archive.js";
import { KnowledgeBase } from "../src/knowledge/knowledgeBase.js";
import { batches } from "../src/store/batches.js";
import { loadAll } from "../src/store/loadAll.js";
import type { Store } from "../src/store/store.js";
import { graphsOf, randomNumbers } from "./graphs.js";
import { QUESTIONS, type Subject } from "./questions.js";
import { benchStore, STORES } from "./stores.js";
import { inTurn, timed } from "./timing.js";

const { values: flags } = parseArgs({
  options: { corpus: { type: "string" }, dir: { type: "string", default: ".bench" }, store: { type: "string" } },
});
const [SMALL, PROBES, WARM_UP, ASKED, BATCH] = [1000, 120, 40, 60, 24];
const [MOST_MS, MOST_SLOWDOWN] = [100, 1.5];

mkdirSync(flags.dir, { recursive: true });
const extractor = await openExtractor({ device: "cpu" });

async function* entries(): AsyncGenerator<Entry> {
  let day = 0;
  for await (const { id, text, graph } of graphsOf(join(flags.dir, "graphs.jsonl"), flags.corpus, extractor)) {
    const date = new Date(Date.UTC(2020, 0, 1 + (day++ % 1500))).toISOString();
    yield { ...acceptDocument({ externalId: id, text, date }), graph };
  }
}

/** Stores what is not there yet, and gives the first documents, which are kept out for timing. */
async function fill(store: Store, most: number): Promise<Entry[]> {
  const stored = new Set((await store.find("document", {})).map(({ id }) => id));
  const [probes, batch]: Entry[][] = [[], []];
  let count = 0;
  for await (const entry of entries()) {
    if (probes.length < PROBES) probes.push(entry);
    else if (++count > most) break;
    else if (!stored.has(entry.document.id)) batch.push(entry);
    if (batch.length < 50) continue;
    await new Archive(store).putAll(batch.splice(0));
    if (count % 1000 === 0) console.error(`${count} documents in ${store.description}`);
  }
  await new Archive(store).putAll(batch);
  return probes;
}

/** The mean milliseconds of storing one document in each store. They take turns, so that a slow spell slows both. */
async function timeStoring(stores: readonly Store[], probes: readonly Entry[]): Promise<number[]> {
  const archives = stores.map((store) => new Archive(store));
  for (const archive of archives) for (const { document } of probes) await archive.delete(document.id);
  const sums = stores.map(() => 0);
  for (const [at, probe] of probes.entries()) {
    for (const [k, archive] of archives.entries())
      sums[k] += (await timed(() => archive.putAll([probe]))) * Number(at >= WARM_UP);
  }
  return sums.map((sum) => sum / (probes.length - WARM_UP));
}

/** The milliseconds a document, where they are stored as jobs store them. */
async function timeBatches(store: Store, probes: readonly Entry[]): Promise<number> {
  const archive = new Archive(store);
  for (const { document } of probes) await archive.delete(document.id);
  return (
    (await timed(
      inTurn(
        [...batches(probes, BATCH)].map(
          ([batch]) =>
            () =>
              archive.putAll(batch),
        ),
      ),
    )) / probes.length
  );
}

/** The five most mentioned entities, and others as often as documents name them. */
async function subjectsOf(store: Store, probes: readonly Entry[]): Promise<Subject[]> {
  const found = await store.find("entityChain", {
    documentIds: probes.map(({ document }) => document.id),
    named: true,
  });
  const named = (
    await loadAll(
      store,
      "entityChain",
      found.map(({ id }) => id),
    )
  ).flatMap(({ entityId }) => entityId ?? []);
  const random = randomNumbers(2);
  const draw = (): string => named[Math.floor(random() * named.length)];
  const top = (await store.find("entity", {}, { order: "rankKey", limit: 5 })).map(({ id }) => id);
  const ids = [...Array.from({ length: 2 * ASKED - top.length }, draw), ...top];
  return (await loadAll(store, "entity", ids)).map(({ id, name, aliases }) => ({
    id,
    name,
    alias: aliases[0] ?? name,
    otherId: draw(),
  }));
}

async function timeQuestions(store: Store, subjects: readonly Subject[]): Promise<[string, number[]][]> {
  const server = await startServer(new KnowledgeBase(store, extractor), { host: "127.0.0.1", port: 0 });
  const ask = async (query: string): Promise<void> => {
    const response = await fetch(server.url, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ query }),
    });
    const { errors } = await response.json();
    if (errors) throw new Error(`${errors[0].message}\n${query}`);
  };
  const results: [string, number[]][] = [];
  for (const [name, question] of Object.entries(QUESTIONS)) {
    // The warm-up asks about other entities than those that are timed.
    for (const subject of subjects.slice(0, question.length > 0 ? ASKED : 10)) await ask(question(subject));
    const times = [];
    for (const subject of subjects.slice(ASKED)) times.push(await timed(() => ask(question(subject))));
    results.push([name, times.sort((a, b) => a - b)]);
  }
  await server.close();
  return results;
}

function report(line: string, met: boolean): void {
  console.log(`${line}${met ? "" : "  MISSED"}`);
  if (!met) process.exitCode = 1;
}

for (const kind of STORES.filter((name) => name === (flags.store ?? name))) {
  const large = await benchStore(kind, join(flags.dir, `${kind}-large`));
  const probes = await fill(large.store, Infinity);
  const small = await benchStore(kind, join(flags.dir, `${kind}-small`));
  await fill(small.store, SMALL);
  const [few, many] = await timeStoring([small.store, large.store], probes);
  await small.close();

  const counts = await Promise.all(
    (["document", "entity", "fact", "eventGroup"] as const).map((one) => large.store.count(one, {})),
  );
  console.log(
    `\n${kind}: ${counts[0]} documents, ${counts[1]} entities, ${counts[2]} facts, ${counts[3]} event groups`,
  );
  report(
    `storing a document: ${many.toFixed(0)} ms, against ${few.toFixed(0)} with ${SMALL}: ${(many / few).toFixed(2)} times`,
    many / few <= MOST_SLOWDOWN,
  );
  console.log(`in batches of ${BATCH}: ${(await timeBatches(large.store, probes)).toFixed(0)} ms a document`);
  for (const [name, times] of await timeQuestions(large.store, await subjectsOf(large.store, probes))) {
    const [median, p95] = [0.5, 0.95].map((share) => times[Math.ceil(share * times.length) - 1]);
    report(
      `${name.padEnd(30)} median ${median.toFixed(0).padStart(4)} ms, p95 ${p95.toFixed(0).padStart(4)} ms`,
      p95 < MOST_MS,
    );
  }
  await large.close();
}
await extractor.close();
