import { randomUUID } from "node:crypto";
import type { Window } from "./orderedRows.js";

const MOST_WINDOWS = 4;
const KEPT_MS = 120_000;

/**
 * What is left of a sorted window after a page, so that the next page need not sort the table again. Only the holder
 * of the next link knows its name. Nothing depends on it: without it, that page is only slower.
 */
export class KeptWindows {
  private readonly kept = new Map<string, { window: Window; timer: NodeJS.Timeout }>();

  keep(window: Window): string {
    if (this.kept.size >= MOST_WINDOWS) this.take(this.kept.keys().next().value);
    const name = randomUUID();
    this.kept.set(name, { window, timer: setTimeout(() => this.take(name), KEPT_MS).unref() });
    return name;
  }

  take(name = ""): Window | undefined {
    const { window, timer } = this.kept.get(name) ?? {};
    clearTimeout(timer);
    this.kept.delete(name);
    return window;
  }
}
