export const JOB_STATES = ["QUEUED", "RUNNING", "COMPLETED", "FAILED", "CANCELLED"] as const;
export type JobState = (typeof JOB_STATES)[number];

export const JOB_OUTCOMES = ["created", "replaced", "updated", "unchanged", "superseded", "failed"] as const;
export type JobOutcome = (typeof JOB_OUTCOMES)[number];
export const NO_OUTCOMES = Object.fromEntries(JOB_OUTCOMES.map((outcome) => [outcome, 0])) as Record<
  JobOutcome,
  number
>;

interface OfCollection<K> {
  readonly kind: K;
  readonly id: string;
  readonly collection: string;
}

/** The counts say how many of its documents have had each outcome. */
export interface JobRecord extends OfCollection<"job">, Readonly<Record<JobOutcome, number>> {
  readonly state: JobState;
  readonly name: string | null;
  readonly total: number;
  /** ISO 8601. */
  readonly createdAt: string;
  readonly startedAt: string | null;
  readonly finishedAt: string | null;
}

/** Some documents of a job, which are stored in one transaction that also deletes this. Their texts are in a memo. */
export interface TaskRecord extends OfCollection<"task"> {
  readonly jobId: string;
  /** A held one has failed or was cancelled, and is kept for a retry. */
  readonly state: "WAITING" | "HELD";
  /** Tasks are taken in this order. */
  readonly turn: string;
  /** Where each of its documents comes in the job's input. */
  readonly indexes: readonly number[];
  /** How often it was begun and not finished. */
  readonly attempts: number;
  readonly lease: { readonly holder: string; readonly until: number } | null;
}

export interface FailureRecord extends OfCollection<"failure"> {
  readonly jobId: string;
  readonly index: number;
  readonly externalId: string | null;
  /** The file and line that it came from. */
  readonly place: string | null;
  readonly code: string;
  readonly message: string;
  /** False where the input itself was refused. */
  readonly retryable: boolean;
}

export interface JobRecords {
  job: JobRecord;
  task: TaskRecord;
  failure: FailureRecord;
}

export const JOB_KINDS = ["job", "task", "failure"] as const;

export function isOfJob(record: { readonly kind: string }): record is JobRecords[keyof JobRecords] {
  return (JOB_KINDS as readonly string[]).includes(record.kind);
}
