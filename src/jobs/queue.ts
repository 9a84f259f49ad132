import type { Store } from "../store/store.js";
import type { TaskRunner } from "./taskRunner.js";

/** Brings waiting tasks to runners. The store alone says what waits, so a queue may lose or repeat anything. */
export interface Queue {
  /** Which queue this is, for people. It holds no credentials. */
  readonly description: string;
  /** Says that tasks have come to wait. */
  wake(): void;
  /** Runs tasks in this process, until `close`. */
  work(runner: TaskRunner): void;
  /** Rejects where the queue cannot be reached. */
  check(): Promise<void>;
  /** Takes no more tasks, and gives the running ones `graceMs` to finish. Those that do not go on waiting. */
  close(graceMs?: number): Promise<void>;
}

/** BullMQ where the environment has `REDIS_URL`, and otherwise the store itself. */
export async function openQueue(
  store: Store,
  environment: NodeJS.ProcessEnv,
  onFault: (error: unknown) => void,
): Promise<Queue> {
  const url = environment.REDIS_URL;
  if (!url) return new (await import("./storeQueue.js")).StoreQueue(store, onFault);
  return (await import("./redisQueue.js")).RedisQueue.open(store, url, onFault);
}
