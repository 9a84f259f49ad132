/** Runs the jobs that share a name one after another, in the order in which they came. */
export class Turns {
  private readonly last = new Map<string, Promise<unknown>>();

  take<T>(name: string, job: () => Promise<T>): Promise<T> {
    const result = (this.last.get(name) ?? Promise.resolve()).then(job);
    const over: Promise<unknown> = result
      .catch(() => {})
      .then(() => this.last.get(name) === over && this.last.delete(name));
    this.last.set(name, over);
    return result;
  }

  /** Waits for every job that has come so far. */
  async drain(): Promise<void> {
    await Promise.all(this.last.values());
  }
}
