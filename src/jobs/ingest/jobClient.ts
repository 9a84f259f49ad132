import type { JobOutcome, JobState } from "../../store/jobRecords.js";
import { pagesOf } from "../../store/loadAll.js";
import type { Store } from "../../store/store.js";
import type { DocumentInput } from "../../knowledge/acceptDocument.js";
import type { Jobs } from "../jobs.js";

export type Sent = DocumentInput & { readonly lazy?: boolean };
export type JobStatus = Readonly<Record<JobOutcome, number>> & { readonly id: string; readonly state: JobState };

/** Where `ingest` sends its jobs: a store, or a server. */
export interface JobClient {
  submit(collection: string, inputs: readonly Sent[], name: string): Promise<JobStatus>;
  /** Null for a job that has been deleted. */
  statuses(ids: readonly string[]): Promise<(JobStatus | null)[]>;
  errors(id: string): Promise<{ readonly index: number; readonly message: string }[]>;
  cancel(id: string): Promise<unknown>;
  delete(id: string): Promise<unknown>;
}

export function storeClient(store: Store, jobs: Jobs): JobClient {
  return {
    submit: (collection, inputs, name) => jobs.submit(collection, inputs, name),
    async statuses(ids) {
      const found = await store.load("job", ids);
      return ids.map((id) => found.find((job) => job.id === id) ?? null);
    },
    async errors(jobId) {
      const all = [];
      for await (const page of pagesOf(store, "failure", { jobId })) all.push(...page);
      return all;
    },
    cancel: (id) => jobs.cancel(id),
    delete: (id) => jobs.delete(id),
  };
}
