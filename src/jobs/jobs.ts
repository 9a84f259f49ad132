import { randomUUID } from "node:crypto";
import { checkCollection } from "../knowledge/acceptDocument.js";
import { openClaims, setClaim } from "../knowledge/claims.js";
import { mustFind } from "../knowledge/refusals.js";
import { Drafts } from "../knowledge/linking/drafts.js";
import { sharedId } from "../store/ids.js";
import { type JobRecord, NO_OUTCOMES, type TaskRecord } from "../store/jobRecords.js";
import { loadAll } from "../store/loadAll.js";
import { type Store, type StoreReader } from "../store/store.js";
import { breathe } from "../text/breathe.js";
import { UserError } from "../text/userError.js";
import { acceptInputs, draftJob, type JobInput } from "./draftJob.js";
import { advanced, claimantOf, doneOf, failureId, isOpen, itemsOf, payloadId } from "./task.js";

export const MAX_JOB_DOCUMENTS = 50_000;
export const MAX_OPEN_JOBS = 1000;
export const DEFAULT_MAX_QUEUED = 200_000;
const MAX_NAME_LENGTH = 500;

export interface JobSettings {
  /** How many documents may wait, over all jobs. */
  readonly maxQueued?: number | undefined;
  /** Called when tasks have come to wait, so that workers need not find them by polling. */
  readonly onQueued?: (() => void) | undefined;
  /** Rejects where the worker that is meant to take new jobs cannot. */
  readonly checkWorker?: (() => Promise<void>) | undefined;
}

/** Accepts, cancels and retries jobs. They are kept in the store, so an accepted one outlives any process. */
export class Jobs {
  constructor(
    private readonly store: Store,
    private readonly settings: JobSettings = {},
    /** Where `store` shows only some collections, the one that shows all: they share the queue. */
    private readonly whole?: StoreReader,
  ) {}

  async submit(collection: string, inputs: readonly JobInput[], name: string | null = null): Promise<JobRecord> {
    checkCollection(collection);
    if (inputs.length === 0 || inputs.length > MAX_JOB_DOCUMENTS) {
      throw new UserError(
        "INVALID_INPUT",
        `A job takes 1 to ${MAX_JOB_DOCUMENTS} documents, and this has ${inputs.length}.`,
        "inputs",
      );
    }
    await this.settings.checkWorker?.();
    await this.checkRoom(inputs.length);
    const blank: JobRecord = {
      ...{
        kind: "job",
        id: sharedId("job", collection, randomUUID()),
        collection,
        state: "QUEUED",
        total: inputs.length,
      },
      ...NO_OUTCOMES,
      name: name?.slice(0, MAX_NAME_LENGTH).toWellFormed() ?? null,
      createdAt: new Date().toISOString(),
      startedAt: null,
      finishedAt: null,
    };
    const accepted = await acceptInputs(blank, inputs);
    const job = await this.store.write(collection, async (reader) => {
      // The plan runs again where the answer to its commit was lost.
      const [committed] = await reader.load("job", [blank.id]);
      if (committed) return [null, committed];
      // Others may have taken the room while the inputs were being checked.
      await this.checkRoom(inputs.length, reader);
      const drafts = new Drafts(reader, collection);
      const drafted = await draftJob(drafts, blank, accepted);
      return [drafts.writes(), drafted];
    });
    this.settings.onQueued?.();
    return job;
  }

  /** What is stored stays. Nothing more is, from the moment this returns. */
  cancel(id: string): Promise<JobRecord> {
    return this.change(id, (job, tasks, drafts) => {
      if (job.state === "CANCELLED") return job;
      if (!isOpen(job)) throw new UserError("WRONG_STATE", `The job has ended already, as ${job.state}.`, "id");
      for (const task of tasks) drafts.set("task", task.id, { ...task, state: "HELD" });
      return { ...job, state: "CANCELLED", finishedAt: new Date().toISOString() };
    });
  }

  /** Queues again what was cancelled, and what failed after it had been accepted. */
  async retry(id: string): Promise<JobRecord> {
    await this.settings.checkWorker?.();
    const retried = await this.change(id, async (job, tasks, drafts) => {
      if (isOpen(job)) throw new UserError("WRONG_STATE", "The job has not ended yet.", "id");
      if (tasks.length === 0) {
        const refused =
          job.failed > 0 ? " Its failures are faults of the input: mend those documents and send them again." : "";
        throw new UserError("WRONG_STATE", `The job has nothing to retry.${refused}`, "id");
      }
      const failures = tasks.flatMap(({ indexes }) => indexes.map((index) => failureId(job, index)));
      await this.checkRoom(failures.length, drafts.reader);
      await drafts.open("failure", failures);
      const failed = failures.filter((failure) => drafts.get("failure", failure));
      for (const failure of failed) drafts.set("failure", failure, undefined);
      for (const task of tasks) drafts.set("task", task.id, { ...task, state: "WAITING", attempts: 0, lease: null });
      return advanced({ ...job, state: "QUEUED", finishedAt: null }, { failed: -failed.length });
    });
    this.settings.onQueued?.();
    return retried;
  }

  /** Forgets a job that has ended, with its failures and the texts that it kept for a retry. */
  async delete(id: string): Promise<void> {
    await this.change(id, async (job, tasks, drafts) => {
      if (isOpen(job)) throw new UserError("WRONG_STATE", "The job has not ended yet. Cancel it first.", "id");
      await drafts.open("memo", tasks.map(payloadId));
      for (const task of tasks) {
        await breathe();
        const items = await itemsOf(drafts, task);
        const claimants = await openClaims(
          drafts,
          items.map(({ document }) => document.id),
        );
        for (const [k, item] of items.entries()) {
          const others = claimants[k]!.filter((claimant) => claimant !== claimantOf(id, item));
          setClaim(drafts, item.document.id, others);
        }
        drafts.setMemo(payloadId(task), undefined);
        drafts.set("task", task.id, undefined);
      }
      const failures = (await drafts.reader.find("failure", { jobId: id })).map((found) => found.id);
      await drafts.open("failure", failures);
      for (const failure of failures) drafts.set("failure", failure, undefined);
      return undefined;
    });
  }

  /** The jobs that have not ended, and how many of their documents still wait. */
  async backlog(reader: StoreReader = this.store): Promise<{ jobs: number; documents: number }> {
    const found = [
      ...(await reader.find("job", { state: "QUEUED" })),
      ...(await reader.find("job", { state: "RUNNING" })),
    ];
    const open = (await loadAll(reader, "job", [...new Set(found.map(({ id }) => id))])).filter(isOpen);
    return { jobs: open.length, documents: open.reduce((sum, job) => sum + job.total - doneOf(job), 0) };
  }

  private async checkRoom(documents: number, reader?: StoreReader): Promise<void> {
    const { maxQueued = DEFAULT_MAX_QUEUED } = this.settings;
    if (documents > maxQueued)
      throw new UserError(
        "INVALID_INPUT",
        `The job has ${documents} documents, and the queue holds ${maxQueued} (--max-queue). Split it.`,
        "inputs",
      );
    const backlog = await this.backlog(this.whole ?? reader);
    if (backlog.jobs < MAX_OPEN_JOBS && backlog.documents + documents <= maxQueued) return;
    throw new UserError(
      "QUEUE_FULL",
      `The queue holds at most ${maxQueued} documents in ${MAX_OPEN_JOBS} jobs, and has no room for this one. Send it again later.`,
    );
  }

  private async change<T extends JobRecord | undefined>(
    id: string,
    edit: (job: JobRecord, tasks: TaskRecord[], drafts: Drafts) => T | Promise<T>,
  ): Promise<T> {
    const { collection } = await mustFind(this.store, "job", id, "id");
    return this.store.write(collection, async (reader) => {
      const drafts = new Drafts(reader, collection);
      const job = await mustFind(reader, "job", id, "id");
      const taskIds = (await reader.find("task", { jobId: id })).map((found) => found.id);
      await drafts.open("task", taskIds);
      await drafts.open("job", [id]);
      const next = await edit(
        job,
        taskIds.map((task) => drafts.before("task", task)!),
        drafts,
      );
      drafts.set("job", id, next);
      return [drafts.writes(), next];
    });
  }
}
