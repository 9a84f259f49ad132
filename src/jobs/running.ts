import type { TaskRunner } from "./taskRunner.js";

/** The tasks that this process is running. */
export class Running {
  private readonly runs = new Map<string, Promise<void>>();
  private readonly stop = new AbortController();

  constructor(private readonly onFault: (error: unknown) => void) {}

  get size(): number {
    return this.runs.size;
  }

  has(id: string): boolean {
    return this.runs.has(id);
  }

  /** Never rejects: a task that meets a fault goes on waiting in the store. */
  start(runner: TaskRunner, id: string, leased: boolean): Promise<void> {
    const { signal } = this.stop;
    const run =
      this.runs.get(id) ??
      runner
        .run(id, { leased, signal })
        .catch((error: unknown) => (signal.aborted ? undefined : this.onFault(error)))
        .finally(() => this.runs.delete(id));
    this.runs.set(id, run);
    return run;
  }

  async drain(graceMs: number): Promise<void> {
    const timer = setTimeout(() => this.stop.abort(), graceMs);
    while (this.runs.size > 0) await Promise.all(this.runs.values());
    clearTimeout(timer);
    this.stop.abort();
  }
}
