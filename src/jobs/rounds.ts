/** Does something at intervals and whenever it is asked to, but never twice at once. */
export class Rounds {
  private readonly timer: NodeJS.Timeout;
  private current: Promise<void> | undefined;
  private again = false;
  private stopped = false;
  private failing = false;

  constructor(
    private readonly round: () => Promise<void>,
    intervalMs: number,
    /** Called for the first of a run of faults. */
    private readonly onFault: (error: unknown) => void,
  ) {
    this.timer = setInterval(() => this.now(), intervalMs);
  }

  now(): void {
    this.again = true;
    this.current ??= this.repeat().finally(() => (this.current = undefined));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.timer);
    await this.current;
  }

  private async repeat(): Promise<void> {
    while (this.again && !this.stopped) {
      this.again = false;
      try {
        await this.round();
        this.failing = false;
      } catch (error) {
        if (!this.failing) this.onFault(error);
        this.failing = true;
        return;
      }
    }
  }
}
