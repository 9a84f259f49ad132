import { setTimeout } from "node:timers/promises";
import type { Extractor } from "../extraction/extractor.js";
import { openClaims } from "../knowledge/claims.js";
import { Drafts } from "../knowledge/linking/drafts.js";
import { outcomeOf } from "../knowledge/outcomeOf.js";
import { isPackMismatch, mustSharePacks } from "../knowledge/packs/packMismatch.js";
import type { JobRecord, TaskRecord } from "../store/jobRecords.js";
import { loadById } from "../store/loadAll.js";
import { type Store, type Writes } from "../store/store.js";
import { UserError } from "../text/userError.js";
import { finishTask, type Reading } from "./finishTask.js";
import { isHeldElsewhere, LEASE_MS, newLease } from "./lease.js";
import { claimantOf, type Counts, type Item, itemsOf } from "./task.js";

/** A task that has taken this many workers down with it is not given another. */
const MOST_ATTEMPTS = 10;
const WATCH_MS = 1000;
const LONGEST_PAUSE_MS = 5000;

export interface RunnerEvents {
  /** For a fault that work goes on after, such as a store that is down. */
  readonly onFault: (error: unknown) => void;
  readonly onFinished?: ((counts: Counts) => void) | undefined;
}

type Step<T> = (drafts: Drafts, task: TaskRecord, job: JobRecord) => Promise<readonly [Writes | null, T]>;

/** Reads and stores tasks. Any number of runners may be given the same one: the first to commit does away with it. */
export class TaskRunner {
  constructor(
    private readonly store: Store,
    private readonly extractor: Extractor,
    private readonly events: RunnerEvents,
  ) {}

  /** How many tasks to run at once: enough to fill the device while one is being written. */
  get lanes(): number {
    return 1 + Math.max(2, Math.ceil(this.extractor.capacity / 16));
  }

  /** Rejects while this process has other packs than the store. Its tasks then wait for one that has them. */
  check(): Promise<void> {
    return mustSharePacks(this.store, this.extractor.info);
  }

  /** With `leased`, it keeps off a task that another process runs. A task that is stopped goes on waiting. */
  async run(id: string, { leased, signal }: { leased: boolean; signal: AbortSignal }): Promise<void> {
    const [seen] = await this.patiently(() => this.store.load("task", [id]), signal);
    if (seen?.state !== "WAITING" || (leased && isHeldElsewhere(seen))) return;
    const begun = await this.step(seen, signal, (drafts, task, job) => this.begin(drafts, task, job, leased));
    if (!begun) return;

    const [dropped, over] = [new AbortController(), new AbortController()];
    const watching = this.watch(seen, leased, over.signal).then(() => dropped.abort());
    try {
      const stopped = AbortSignal.any([signal, dropped.signal]);
      const readings = await Promise.all(
        begun.items
          .map((item, k) => begun.refusal ?? (begun.toRead[k] ? this.read(item, stopped) : null))
          .map((one) => Promise.resolve(one)),
      );
      if (!stopped.aborted) await this.finish(seen, begun.items, readings, signal);
      else await this.release(seen, signal);
    } finally {
      over.abort();
      await watching;
    }
  }

  private async begin(
    drafts: Drafts,
    task: TaskRecord,
    job: JobRecord,
    leased: boolean,
  ): Promise<[Writes | null, { items: readonly Item[]; toRead: boolean[]; refusal: UserError | null } | undefined]> {
    if (leased && isHeldElsewhere(task)) return [null, undefined];
    await mustSharePacks(drafts.reader, this.extractor.info);
    const items = await itemsOf(drafts, task);
    const ids = items.map(({ document }) => document.id);
    const [stored, claimants] = [await loadById(drafts.reader, "document", ids), await openClaims(drafts, ids)];
    const toRead = items.map((item, k) => {
      const position = claimants[k]!.indexOf(claimantOf(job.id, item));
      // Behind another job, there is no telling what will be stored by the time that this one is.
      return (
        position >= 0 && outcomeOf(position === 0 ? stored.get(ids[k]!) : undefined, item.document, item.lazy).toRead
      );
    });
    const crashes = `A worker died ${MOST_ATTEMPTS} times while it had this document, perhaps for want of memory.`;
    drafts.set("job", job.id, { ...job, state: "RUNNING", startedAt: job.startedAt ?? new Date().toISOString() });
    const [writes] = await this.update(drafts, {
      ...task,
      attempts: task.attempts + 1,
      lease: leased ? newLease() : null,
    });
    return [
      writes,
      { items, toRead, refusal: task.attempts < MOST_ATTEMPTS ? null : new UserError("WORKER_DIED", crashes) },
    ];
  }

  private read({ document: { date, wikidata }, text }: Item, signal: AbortSignal): Promise<Reading> {
    return this.extractor
      .extract({ text, date, wikidata }, { bulk: true, signal })
      .catch((error: unknown) => (signal.aborted ? null : this.explained(error)));
  }

  private async finish(
    seen: TaskRecord,
    items: readonly Item[],
    readings: readonly Reading[],
    signal: AbortSignal,
  ): Promise<void> {
    const store = (given: readonly Reading[]): Promise<Counts | undefined> =>
      this.step(seen, signal, async (drafts, task, job) => {
        await mustSharePacks(drafts.reader, this.extractor.info);
        // Another runner may have stored some, and the rest been retried since.
        return task.indexes.length === items.length ? finishTask(drafts, job, task, items, given) : [null, undefined];
      });
    const counts = await store(readings).catch((error: unknown) => {
      if (signal.aborted) throw error;
      if (isPackMismatch(error)) return this.release(seen, signal);
      const cause = this.explained(error);
      return store(items.map(() => cause));
    });
    if (counts) this.events.onFinished?.(counts);
  }

  /** Leaves a task to wait as if it had not been begun. */
  private release(seen: TaskRecord, signal: AbortSignal): Promise<undefined> {
    return this.step(seen, signal, (drafts, task) =>
      this.update(drafts, { ...task, attempts: task.attempts - 1, lease: null }),
    );
  }

  /** Renews the lease, and ends once the task no longer waits: it was cancelled, or another runner has stored it. */
  private async watch(seen: TaskRecord, leased: boolean, over: AbortSignal): Promise<void> {
    while (await setTimeout(WATCH_MS, true, { signal: over }).catch(() => false)) {
      try {
        const [task] = await this.store.load("task", [seen.id]);
        if (task?.state !== "WAITING") return;
        if (!leased || (task.lease?.until ?? 0) - Date.now() > LEASE_MS / 2) continue;
        await this.step(seen, over, (drafts, current) => this.update(drafts, { ...current, lease: newLease() }));
      } catch {
        // The task's own next write waits for the store, and reports it.
      }
    }
  }

  private update(drafts: Drafts, task: TaskRecord): Promise<[Writes, undefined]> {
    drafts.set("task", task.id, task);
    return Promise.resolve([drafts.writes(), undefined]);
  }

  /** One transaction on a task, unless that no longer waits. */
  private step<T>(
    { id, jobId, collection }: TaskRecord,
    signal: AbortSignal,
    work: Step<T | undefined>,
  ): Promise<T | undefined> {
    const transaction = (): Promise<T | undefined> =>
      this.store.write(collection, async (reader) => {
        const drafts = new Drafts(reader, collection);
        await drafts.open("task", [id]);
        await drafts.open("job", [jobId]);
        const task = drafts.before("task", id);
        return task?.state === "WAITING" ? work(drafts, task, drafts.before("job", jobId)!) : [null, undefined];
      });
    return this.patiently(transaction, signal);
  }

  /** Outlasts a store that is down, so that what has been read is not lost. */
  private async patiently<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
    for (let pause = 250; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      try {
        return await work();
      } catch (error) {
        if (signal.aborted || !(error instanceof UserError && error.code === "STORE_UNAVAILABLE")) throw error;
        this.events.onFault(error);
        await setTimeout(pause, null, { signal });
      }
    }
  }

  private explained(error: unknown): UserError {
    if (error instanceof UserError) return error as UserError;
    this.events.onFault(error);
    return new UserError("INTERNAL", "Internal error. The worker's log has the details.");
  }
}
