import type { DateValue } from "../text/values.js";

export const DIMENSIONS = ["type", "status", "participant", "place", "day", "month", "year"] as const;
/** What facts and event groups can be counted by. `participant` and `place` are entity ids. */
export type Dimension = (typeof DIMENSIONS)[number];

export interface Bucket {
  /** One for each dimension that was asked for. */
  readonly values: readonly string[];
  readonly count: number;
}

/** The day, month and year in which a date lies wholly. "2019" is in no month, rather than in January. */
export function periodsOf(date: DateValue | null): Record<"day" | "month" | "year", string | null> {
  const within = (length: number): string | null =>
    date && date.earliest.slice(0, length) === date.latest.slice(0, length) ? date.earliest.slice(0, length) : null;
  return { day: within(10), month: within(7), year: within(4) };
}
