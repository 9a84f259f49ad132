/** Counts what callers hold open, each against a limit of its own and all against one. */
export class Seats {
  private readonly taken = new Map<string, number>();
  private total = 0;

  constructor(
    private readonly each: number,
    private readonly all: number,
  ) {}

  /** Gives the function that frees the seat, which may be called twice, or null where there is none. */
  take(caller: string): (() => void) | null {
    if (this.total >= this.all || (this.taken.get(caller) ?? 0) >= this.each) return null;
    this.add(caller, 1);
    let held = true;
    return () => {
      if (held) this.add(caller, -1);
      held = false;
    };
  }

  private add(caller: string, seats: number): void {
    const own = (this.taken.get(caller) ?? 0) + seats;
    if (own > 0) this.taken.set(caller, own);
    else this.taken.delete(caller);
    this.total += seats;
  }
}
