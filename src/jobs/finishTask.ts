import type { DocumentGraph } from "../extraction/documentGraph.js";
import { type Entry, entryWrites } from "../knowledge/archive.js";
import { openClaims, setClaim } from "../knowledge/claims.js";
import type { Drafts } from "../knowledge/linking/drafts.js";
import { outcomeOf } from "../knowledge/outcomeOf.js";
import type { Change } from "../store/feed.js";
import type { JobOutcome, JobRecord, TaskRecord } from "../store/jobRecords.js";
import { loadById } from "../store/loadAll.js";
import type { DocumentRecord } from "../store/records.js";
import type { Writes } from "../store/store.js";
import { UserError } from "../text/userError.js";
import { advanced, claimantOf, type Counts, failureOf, type Item, payloadId } from "./task.js";

/** A graph, why there is none, or null where none was needed. */
export type Reading = DocumentGraph | UserError | null;

/** The writes that store a task's documents, count them, and do away with the task, all or none. */
export async function finishTask(
  drafts: Drafts,
  job: JobRecord,
  task: TaskRecord,
  items: readonly Item[],
  readings: readonly Reading[],
): Promise<[Writes, Counts]> {
  const ids = items.map(({ document }) => document.id);
  const [stored, claimants] = [await loadById(drafts.reader, "document", ids), await openClaims(drafts, ids)];
  const [entries, described, held]: [Entry[], DocumentRecord[], Item[]] = [[], [], []];

  const settle = (item: Item, reading: Reading, line: readonly string[]): JobOutcome => {
    const position = line.indexOf(claimantOf(job.id, item));
    if (position < 0) return "superseded";
    const { document, text, lazy, index, place } = item;
    const { outcome, toRead, toDescribe } = outcomeOf(stored.get(document.id), document, lazy);
    const graph = toRead
      ? (reading ?? new UserError("DOCUMENT_CHANGED", "The stored document changed meanwhile."))
      : null;
    const fault = reading instanceof UserError ? reading : graph;
    if (fault instanceof UserError) {
      const { code, message } = fault;
      drafts.create(failureOf(job, { index, place, code, message, externalId: document.externalId, retryable: true }));
      held.push(item);
      return "failed";
    }
    setClaim(drafts, document.id, line.slice(position + 1));
    if (toRead || outcome === "CREATED" || outcome === "REPLACED") entries.push({ document, text, graph: fault });
    else if (toDescribe) described.push({ ...stored.get(document.id)!, ...document });
    return outcome.toLowerCase() as JobOutcome;
  };
  const counts: Counts = {};
  for (const [k, item] of items.entries()) {
    const outcome = settle(item, readings[k]!, claimants[k]!);
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }

  await drafts.open("memo", [payloadId(task)]);
  drafts.setMemo(payloadId(task), held.length > 0 ? held : undefined);
  drafts.set(
    "task",
    task.id,
    held.length > 0 ? { ...task, state: "HELD", indexes: held.map(({ index }) => index) } : undefined,
  );
  drafts.set("job", job.id, advanced(job, counts));
  const writes = await entryWrites(drafts, entries);
  const documents = [...writes.documents, ...described.map((record) => ({ record }))];
  return [
    { ...writes, documents, changes: [...writes.changes, ...described.map(({ id }): Change => ["UPDATED", id])] },
    counts,
  ];
}
