import { setTimeout } from "node:timers/promises";
import { Queue as BullQueue, Worker } from "bullmq";
import { Redis } from "ioredis";
import { isPackMismatch } from "../knowledge/packs/packMismatch.js";
import type { Store } from "../store/store.js";
import { UserError } from "../text/userError.js";
import type { Queue } from "./queue.js";
import { Rounds } from "./rounds.js";
import { Running } from "./running.js";
import type { TaskRunner } from "./taskRunner.js";

const NAME = "throughline";
const FEED_MS = 2000;
/** How many of the waiting tasks Redis is given at a time. */
const WINDOW = 1000;
/** A dead worker's tasks go to others after one or two of these. */
const LOCK_MS = 15_000;
const FAREWELL_MS = 1000;

/**
 * Hands tasks out through BullMQ. Redis holds only the ids of the next few, which are fed to it again and again from the
 * store, so it needs no persistence and little memory.
 */
export class RedisQueue implements Queue {
  private readonly queue: BullQueue;
  private readonly rounds: Rounds;
  private readonly running: Running;
  private worker: { readonly bull: Worker; readonly connection: Redis; readonly checks: Rounds } | undefined;
  private urgent = true;
  private closing = false;

  private constructor(
    private readonly store: Store,
    private readonly redis: Redis,
    readonly description: string,
    private readonly onFault: (error: unknown) => void,
  ) {
    // The feeding rounds report a Redis that is down, once.
    this.queue = new BullQueue(NAME, { connection: redis }).on("error", () => {});
    this.rounds = new Rounds(
      () => this.feed(),
      FEED_MS,
      (error) => {
        if (!this.closing) onFault(this.explained(error));
      },
    );
    this.running = new Running(onFault);
  }

  static async open(store: Store, url: string, onFault: (error: unknown) => void): Promise<RedisQueue> {
    if (!/^rediss?:\/\/[^/]/.test(url) || !URL.canParse(url)) {
      throw new UserError(
        "BAD_SETTING",
        "REDIS_URL must look like redis://localhost:6379 or rediss://:password@example.com:6380/0.",
      );
    }
    const description = `Redis at ${new URL(url).host}`;
    const redis = new Redis(url, {
      lazyConnect: true,
      enableOfflineQueue: false,
      commandTimeout: 5000,
      connectTimeout: 5000,
      disconnectTimeout: FAREWELL_MS,
    });
    let cause: Error | undefined;
    redis.on("error", (error: Error) => (cause = error));
    try {
      await redis.connect();
    } catch (error) {
      redis.disconnect();
      throw unavailable(description, cause ?? error);
    }
    return new RedisQueue(store, redis, description, onFault);
  }

  wake(): void {
    this.urgent = true;
    this.rounds.now();
  }

  work(runner: TaskRunner): void {
    // A worker's commands wait for as long as Redis is away, as BullMQ requires.
    const connection = this.redis
      .duplicate({ maxRetriesPerRequest: null, enableOfflineQueue: true, commandTimeout: undefined })
      .on("error", () => {});
    const run = async ({ name }: { name: string }): Promise<void> =>
      this.closing ? undefined : this.running.start(runner, name, false);
    const bull = new Worker(NAME, run, {
      connection,
      concurrency: runner.lanes,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS,
      runRetryDelay: 2000,
    });
    const checks = new Rounds(() => this.pauseUnlessFit(bull, runner), FEED_MS, this.onFault);
    // After a restart of Redis, BullMQ complains of each job that it has lost. Their tasks are safe in the store.
    this.worker = { bull: bull.on("error", () => {}), connection, checks };
    this.wake();
  }

  async check(): Promise<void> {
    await this.redis.ping().catch((error: unknown) => Promise.reject(this.explained(error)));
  }

  async close(graceMs = 0): Promise<void> {
    this.closing = true;
    const stopping = Promise.allSettled([
      this.rounds.stop(),
      this.worker?.checks.stop(),
      this.worker?.bull.pause(true),
    ]);
    await this.running.drain(graceMs);
    // A Redis that has frozen, or been cut off, still looks connected.
    const answer = Promise.all([this.redis.ping(), stopping]).then(
      () => true,
      () => false,
    );
    const answers = await Promise.race([answer, setTimeout(FAREWELL_MS, false, { ref: false })]);
    await this.worker?.bull.close(!answers);
    await this.queue.close();
    this.worker?.connection.disconnect();
    this.redis.disconnect();
  }

  /** A worker that may not run tasks would take them from Redis faster than those that may. */
  private async pauseUnlessFit(bull: Worker, runner: TaskRunner): Promise<void> {
    try {
      await runner.check();
      if (bull.isPaused() && !this.closing) await bull.resume();
    } catch (error) {
      if (isPackMismatch(error)) await bull.pause(true);
      throw error;
    }
  }

  /** Of all the processes, one feeds in each period, and any that has just queued a job. */
  private async feed(): Promise<void> {
    const ours = await this.redis.set(`${NAME}:feeder`, "", "PX", FEED_MS - 100, "NX");
    if (!ours && !this.urgent) return;
    this.urgent = false;
    const waiting = await this.store.find("task", { state: "WAITING" }, { limit: WINDOW });
    // BullMQ ignores an id that it holds already. Last in, first out puts small jobs ahead of those that it holds.
    const options = { removeOnComplete: true, removeOnFail: true };
    await this.queue.addBulk(
      waiting.map(({ id, sortKey }) => ({
        name: id,
        data: null,
        opts: { ...options, jobId: id.replace(":", "-"), lifo: sortKey.startsWith("task:0") },
      })),
    );
  }

  private explained(error: unknown): UserError {
    return error instanceof UserError ? (error as UserError) : unavailable(this.description, error);
  }
}

function unavailable(description: string, cause: unknown): UserError {
  const { message, code } = cause as NodeJS.ErrnoException;
  return new UserError(
    "QUEUE_UNAVAILABLE",
    `Cannot use ${description} (${message || code}). Check that it is running and that REDIS_URL is right.`,
  );
}
