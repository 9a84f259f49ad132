import { setTimeout } from "node:timers/promises";
import type { Extractor } from "../extraction/extractor.js";
import { log } from "./log.js";

const PATIENCE_MS = 2000;
const FRESH_MS = 1000;
const MODEL_FRESH_MS = 30_000;

/** Rejects where something that the process needs does not work. */
export type Check = () => Promise<unknown>;
export type Checks = Readonly<Record<string, Check>>;

/** Runs the checks at most once a second however many ask, and never a check that is still running. */
export function readiness(checks: Checks): () => Promise<Record<string, boolean>> {
  const each = Object.entries(checks).map(([name, check]) => {
    const passes = shared(FRESH_MS, () =>
      check().then(
        () => true,
        (err: unknown) => (log.warn({ check: name, err }, "not ready"), false),
      ),
    );
    return async () => [name, await Promise.race([passes(), after(PATIENCE_MS, false)])] as const;
  });
  return async () => Object.fromEntries(await Promise.all(each.map((check) => check())));
}

/** Has the model read a few words now and then. One that is too busy to answer is still working. */
export function modelCheck(extractor: Extractor): Check {
  const read = shared(MODEL_FRESH_MS, () => extractor.extract({ text: "It is ready." }));
  return () => Promise.race([read(), after(PATIENCE_MS / 4, undefined)]);
}

function shared<T>(freshMs: number, work: () => Promise<T>): () => Promise<T> {
  let last: Promise<T>;
  let freshUntil = -Infinity;
  return () => {
    if (performance.now() < freshUntil) return last;
    freshUntil = Infinity;
    return (last = work().finally(() => (freshUntil = performance.now() + freshMs)));
  };
}

function after<T>(ms: number, value: T): Promise<T> {
  return setTimeout(ms, value, { ref: false });
}
