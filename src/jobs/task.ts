import type { Drafts } from "../knowledge/linking/drafts.js";
import { sharedId } from "../store/ids.js";
import {
  type FailureRecord,
  JOB_OUTCOMES,
  type JobOutcome,
  type JobRecord,
  type TaskRecord,
} from "../store/jobRecords.js";
import type { NewDocument } from "../store/store.js";

/** A document that was accepted, and waits to be stored. */
export interface Item {
  readonly index: number;
  readonly document: NewDocument;
  readonly text: string;
  readonly lazy: boolean;
  readonly place: string | null;
}

export type Counts = Partial<Record<JobOutcome, number>>;

export function payloadId({ collection, id }: TaskRecord): string {
  return sharedId("memo", collection, "payload", id);
}

export function claimantOf(jobId: string, { index }: Item): string {
  return `${jobId} ${index}`;
}

export function failureId({ collection, id }: JobRecord, index: number): string {
  return sharedId("failure", collection, id, index);
}

export function failureOf(
  job: JobRecord,
  fields: Omit<FailureRecord, "kind" | "id" | "collection" | "jobId">,
): FailureRecord {
  return { kind: "failure", id: failureId(job, fields.index), collection: job.collection, jobId: job.id, ...fields };
}

export async function itemsOf(drafts: Drafts, task: TaskRecord): Promise<readonly Item[]> {
  await drafts.open("memo", [payloadId(task)]);
  return (drafts.get("memo", payloadId(task))?.content ?? []) as Item[];
}

export function doneOf(job: Readonly<Record<JobOutcome, number>>): number {
  return JOB_OUTCOMES.reduce((sum, outcome) => sum + job[outcome], 0);
}

export function isOpen({ state }: Pick<JobRecord, "state">): boolean {
  return state === "QUEUED" || state === "RUNNING";
}

/** The job once these further documents have their outcomes. It ends with its last. */
export function advanced(job: JobRecord, counts: Counts): JobRecord {
  const next: JobRecord = {
    ...job,
    ...Object.fromEntries(JOB_OUTCOMES.map((outcome) => [outcome, job[outcome] + (counts[outcome] ?? 0)])),
  };
  if (doneOf(next) < next.total) return next;
  return { ...next, state: next.failed > 0 ? "FAILED" : "COMPLETED", finishedAt: new Date().toISOString() };
}
