import { setImmediate } from "node:timers/promises";

const SLICE_MS = 5;
let since = 0;

/** Awaited within long work, it lets the thread serve requests every few milliseconds. */
export async function breathe(): Promise<void> {
  if (performance.now() - since < SLICE_MS) return;
  await setImmediate();
  since = performance.now();
}
