import { loadAll } from "../store/loadAll.js";
import type { Store } from "../store/store.js";
import { isHeldElsewhere } from "./lease.js";
import type { Queue } from "./queue.js";
import { Rounds } from "./rounds.js";
import { Running } from "./running.js";
import type { TaskRunner } from "./taskRunner.js";

const POLL_MS = 1000;
/** Room for the tasks that other processes hold. */
const LOOK_AHEAD = 64;

/** Takes tasks straight from the store. Processes that share one keep off each other's by leases. */
export class StoreQueue implements Queue {
  readonly description = "jobs in the store";
  private readonly running: Running;
  /** A task that has just been run and still waits has met a fault, and rests until this time. */
  private readonly resting = new Map<string, number>();
  private rounds: Rounds | undefined;

  constructor(
    private readonly store: Store,
    private readonly onFault: (error: unknown) => void,
  ) {
    this.running = new Running(onFault);
  }

  wake(): void {
    this.rounds?.now();
  }

  work(runner: TaskRunner): void {
    this.rounds = new Rounds(() => this.fill(runner), POLL_MS, this.onFault);
    this.wake();
  }

  check(): Promise<void> {
    return Promise.resolve();
  }

  async close(graceMs = 0): Promise<void> {
    await this.rounds?.stop();
    await this.running.drain(graceMs);
  }

  private async fill(runner: TaskRunner): Promise<void> {
    const { running, resting, store } = this;
    if (running.size >= runner.lanes) return;
    for (const [id, until] of resting) if (until < Date.now()) resting.delete(id);
    const found = await store.find("task", { state: "WAITING" }, { limit: runner.lanes + LOOK_AHEAD });
    if (found.length > 0) await runner.check();
    for (const task of await loadAll(
      store,
      "task",
      found.map(({ id }) => id),
    )) {
      if (running.size >= runner.lanes) return;
      if (running.has(task.id) || resting.has(task.id) || isHeldElsewhere(task)) continue;
      void running.start(runner, task.id, true).then(() => {
        resting.set(task.id, Date.now() + POLL_MS);
        this.wake();
      });
    }
  }
}
