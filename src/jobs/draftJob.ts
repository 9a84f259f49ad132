import { acceptDocument, type DocumentInput, FIELD_LIMITS } from "../knowledge/acceptDocument.js";
import { openClaims, setClaim } from "../knowledge/claims.js";
import type { Drafts } from "../knowledge/linking/drafts.js";
import { outcomeOf } from "../knowledge/outcomeOf.js";
import { sharedId } from "../store/ids.js";
import type { FailureRecord, JobRecord, TaskRecord } from "../store/jobRecords.js";
import { loadById } from "../store/loadAll.js";
import { breathe } from "../text/breathe.js";
import { UserError } from "../text/userError.js";
import { advanced, claimantOf, failureOf, type Item, payloadId } from "./task.js";

/** A task is large enough to share the cost of a transaction, and small enough to be done again after a crash. */
const TASK_DOCUMENTS = 32;
const TASK_CHARACTERS = 30_000;

/** A document, or the reason why a file did not give one. */
export type JobInput = { readonly place?: string | undefined } & (
  (DocumentInput & { readonly lazy?: boolean }) | { readonly error: UserError }
);

export interface Accepted {
  readonly items: readonly Item[];
  readonly failures: readonly FailureRecord[];
}

/** Checks each input. One that is refused is a failure of the job, and the rest go on. */
export async function acceptInputs(job: JobRecord, inputs: readonly JobInput[]): Promise<Accepted> {
  const [items, failures]: [Item[], FailureRecord[]] = [[], []];
  for (const [index, input] of inputs.entries()) {
    await breathe();
    const place = input.place ?? null;
    try {
      if ("error" in input) throw input.error;
      items.push({
        ...acceptDocument({ ...input, collection: job.collection }),
        index,
        place,
        lazy: input.lazy ?? false,
      });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const { code, message } = error as UserError;
      const externalId =
        ("externalId" in input && input.externalId?.slice(0, FIELD_LIMITS.externalId).toWellFormed()) || null;
      failures.push(failureOf(job, { index, externalId, place, code, message, retryable: false }));
    }
  }
  return { items, failures };
}

/** Drafts a new job with its tasks. What is stored already, or comes again later in the job, is settled at once. */
export async function draftJob(drafts: Drafts, blank: JobRecord, { items, failures }: Accepted): Promise<JobRecord> {
  const latest = new Map(items.map((item) => [item.document.id, item]));
  const stored = await loadById(drafts.reader, "document", latest.keys());
  const claimants = await openClaims(drafts, [...latest.keys()]);
  const waiting: Item[] = [];
  for (const [k, [id, item]] of [...latest].entries()) {
    const settled = outcomeOf(stored.get(id), item.document, item.lazy).outcome === "UNCHANGED";
    setClaim(drafts, id, settled ? [] : [...claimants[k]!, claimantOf(blank.id, item)]);
    if (!settled) waiting.push(item);
    await breathe();
  }

  const batches = inBatches(waiting);
  for (const [position, batch] of batches.entries()) {
    const task = taskOf(blank, batch, position, batches.length);
    drafts.create(task);
    drafts.create({ kind: "memo", id: payloadId(task), collection: blank.collection, content: batch });
  }
  for (const failure of failures) drafts.create(failure);
  const job = advanced(blank, {
    failed: failures.length,
    superseded: items.length - latest.size,
    unchanged: latest.size - waiting.length,
  });
  drafts.create(job);
  return job;
}

function inBatches(items: readonly Item[]): Item[][] {
  const batches: Item[][] = [];
  let size = Infinity;
  for (const item of items) {
    if (size + item.text.length > TASK_CHARACTERS || batches.at(-1)!.length === TASK_DOCUMENTS) {
      batches.push([]);
      size = 0;
    }
    size += item.text.length;
    batches.at(-1)!.push(item);
  }
  return batches;
}

function taskOf(
  { id: jobId, collection, createdAt }: JobRecord,
  batch: readonly Item[],
  position: number,
  tasks: number,
): TaskRecord {
  // A job of one small task goes first, so that a single upload does not wait for an archive.
  const small = tasks === 1 && batch[0]!.text.length <= TASK_CHARACTERS;
  return {
    kind: "task",
    id: sharedId("task", collection, jobId, position),
    collection,
    jobId,
    state: "WAITING",
    turn: `${Number(!small)}:${createdAt}:${String(position).padStart(6, "0")}`,
    indexes: batch.map(({ index }) => index),
    attempts: 0,
    lease: null,
  };
}
