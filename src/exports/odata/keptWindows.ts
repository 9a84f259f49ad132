import { randomUUID } from "node:crypto";
import type { Store } from "../../store/store.js";
import type { Window } from "./orderedRows.js";

const MOST_WINDOWS = 4;
const KEPT_MS = 120_000;

/**
 * What is left of a sorted window after a page, so that the next page need not sort the table again. Nothing depends
 * on it: without it, that page is only slower.
 */
export class KeptWindows {
  private readonly kept = new Map<string, { store: Store; window: Window; timer: NodeJS.Timeout }>();

  keep(store: Store, window: Window): string {
    if (this.kept.size >= MOST_WINDOWS) this.drop(this.kept.keys().next().value!);
    const name = randomUUID();
    this.kept.set(name, { store, window, timer: setTimeout(() => this.drop(name), KEPT_MS).unref() });
    return name;
  }

  /** Only for the store that it was read from, since another key may see other collections. */
  take(store: Store, name = ""): Window | undefined {
    const entry = this.kept.get(name);
    if (entry?.store !== store) return undefined;
    this.drop(name);
    return entry.window;
  }

  private drop(name: string): void {
    clearTimeout(this.kept.get(name)?.timer);
    this.kept.delete(name);
  }
}
