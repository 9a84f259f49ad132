import { isDeepStrictEqual } from "node:util";
import { Archive } from "../../knowledge/archive.js";
import { Corrector } from "../../knowledge/corrections/corrector.js";
import { importPacks } from "../../knowledge/packs/changePacks.js";
import { packsIn } from "../../ontology/packs/packStamp.js";
import { loadById } from "../../store/loadAll.js";
import type { DocumentRecord } from "../../store/records.js";
import type { CorrectionRecord } from "../../store/sharedRecords.js";
import type { Store } from "../../store/store.js";
import type { StoredPack } from "../../store/storedPacks.js";
import { UserError } from "../../text/userError.js";
import { sizedBatches } from "../sizedBatches.js";
import type { DumpFile } from "./dumpFile.js";
import { type Counts, describeCounts } from "./format.js";
import { type Item, readDump } from "./readDump.js";

/** About 50,000 characters of text with their graphs, which the smallest Neo4j heap takes in one transaction. */
const BATCH_BYTES = 2_000_000;
/** Short lines count as this much, so that a batch has at most 200. */
const LEAST_BYTES = 10_000;

export interface RestoreOptions {
  readonly collection?: string | undefined;
  /** Whether collections may already hold other data. Where both have a record, the dump's is then kept. */
  readonly merge?: boolean | undefined;
  readonly onPacks?: (packs: readonly StoredPack[]) => void;
  readonly onChecked?: (done: Readonly<Counts>) => void;
  readonly onRestored?: (done: Readonly<Counts>, total: Readonly<Counts>) => void;
}

export interface Restored {
  readonly written: Counts;
  /** What the store already held just as the dump has it. */
  readonly present: Counts;
}

/** Reads a dump to its end and counts what it holds. `visit` sees it batch by batch, before it is known to be whole. */
export async function checkDump(
  file: DumpFile,
  { collection, onChecked, onPacks }: RestoreOptions = {},
  visit?: (batch: readonly Item[]) => Promise<void>,
): Promise<Counts> {
  const total = none();
  for await (const batch of batchesOf(file, collection, onPacks)) {
    await visit?.(batch);
    add(total, batch);
    onChecked?.(total);
  }
  if (collection !== undefined && total.documents + total.corrections === 0)
    throw new UserError("NOT_FOUND", `${file.name} has no collection ${JSON.stringify(collection)}.`);
  return total;
}

/** Writes nothing unless the whole file is sound. Each batch is whole, so a second run goes on where one was killed. */
export async function restore(store: Store, file: DumpFile, options: RestoreOptions = {}): Promise<Restored> {
  const alreadyThere = new Map<string, Counts>();
  const [dumped, readWith] = [[] as StoredPack[], new Set<string>()];
  const total = await checkDump(file, { ...options, onPacks: (packs) => dumped.push(...packs) }, async (batch) => {
    for (const item of batch)
      for (const [name] of packsIn(("entry" in item && item.entry.graph?.modelVersion) || "")) readWith.add(name);
    for (const { collection } of batch) if (!alreadyThere.has(collection)) alreadyThere.set(collection, none());
    for (const item of (await compare(store, batch)).same) add(alreadyThere.get(item.collection)!, [item]);
  });
  if (!options.merge) for (const [collection, same] of alreadyThere) await refuseOtherData(store, collection, same);

  // A pack that read none of these documents must not bind the whole store.
  const packs = dumped.map((pack) => ({ ...pack, inForce: pack.inForce && readWith.has(pack.definition.name) }));
  await importPacks(store, packs, file.name);

  const [archive, corrector] = [new Archive(store), new Corrector(store)];
  const [written, present, done] = [none(), none(), none()];
  for await (const batch of batchesOf(file, options.collection)) {
    const { same, absent, different } = await compare(store, batch);
    if (different[0] && !options.merge)
      throw conflict(different[0].collection, "was written to during the restore, which is unfinished");
    const wanted = [...absent, ...different];
    await corrector.adopt(wanted.flatMap((item) => ("correction" in item ? [item.correction] : [])));
    await archive.putAll(wanted.flatMap((item) => ("entry" in item ? [item.entry] : [])));
    add(written, wanted);
    add(present, same);
    add(done, batch);
    options.onRestored?.(done, total);
  }
  // A process that started meanwhile may have forgotten the retired ones, of which nothing was stored yet.
  await importPacks(
    store,
    packs.map((pack) => ({ ...pack, inForce: false })),
    file.name,
  );
  return { written, present };
}

function batchesOf(
  file: DumpFile,
  collection: string | undefined,
  onPacks?: RestoreOptions["onPacks"],
): AsyncGenerator<Item[]> {
  async function* wanted(): AsyncGenerator<Item> {
    for await (const item of readDump(file, onPacks))
      if (item.collection === (collection ?? item.collection)) yield item;
  }
  return sizedBatches(wanted(), ({ size }) => Math.max(size, LEAST_BYTES), BATCH_BYTES);
}

/** A document is the same where its content, its details and the version of the model that read it are. */
async function compare(store: Store, batch: readonly Item[]): Promise<Record<"same" | "absent" | "different", Item[]>> {
  const records = batch.map(recordOf);
  const idsOf = (wanted: string): string[] => records.flatMap(({ kind, id }) => (kind === wanted ? [id] : []));
  const stored = new Map<string, unknown>([
    ...(await loadById(store, "document", idsOf("document"))),
    ...(await loadById(store, "correction", idsOf("correction"))),
  ]);
  const sorted = { same: [] as Item[], absent: [] as Item[], different: [] as Item[] };
  records.forEach((record, k) => {
    const known = stored.get(record.id);
    sorted[!known ? "absent" : isDeepStrictEqual(known, record) ? "same" : "different"].push(batch[k]!);
  });
  return sorted;
}

function recordOf(item: Item): DocumentRecord | CorrectionRecord {
  if ("correction" in item) return item.correction;
  return { ...item.entry.document, kind: "document", modelVersion: item.entry.graph?.modelVersion ?? null };
}

async function refuseOtherData(store: Store, collection: string, same: Counts): Promise<void> {
  const other = {
    documents: (await store.count("document", { collection })) - same.documents,
    corrections: (await store.count("correction", { collection })) - same.corrections,
  };
  if (other.documents === 0 && other.corrections === 0) return;
  const finding = `holds ${describeCounts(other)} that the dump lacks or has in another version`;
  throw conflict(collection, `of ${store.description} ${finding}, so nothing was written`);
}

function conflict(collection: string, finding: string): UserError {
  const remedy = "Restore into an empty store, or give --merge to add the dump and let its versions win.";
  return new UserError("CONFLICT", `The collection ${JSON.stringify(collection)} ${finding}. ${remedy}`);
}

function none(): Counts {
  return { corrections: 0, documents: 0 };
}

function add(counts: Counts, items: readonly Item[]): void {
  for (const item of items) counts["entry" in item ? "documents" : "corrections"]++;
}
