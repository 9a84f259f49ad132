import { groupBy } from "../../src/text/groupBy.js";
import type { CountDimension, FactsOverTimeQuery } from "../api/operations.generated.js";

export type Group = FactsOverTimeQuery["counts"]["groups"][number];

export interface Bar {
  readonly label: string;
  readonly count: number;
  /** The filter that it stands for. */
  readonly from: string;
  readonly to: string;
}

const MOST_YEARS = 60;
/** A longer run of empty periods is drawn as a break, so that one early date does not squash the rest. */
const LONGEST_GAP = 4;
const DAY_MS = 86_400_000;

/** Days within one month, months within two years, and else years. */
export function unitFor(from = "", to = ""): CountDimension {
  if (from.length >= 7 && from.slice(0, 7) === to.slice(0, 7)) return "DAY";
  return from && to && parseInt(to) - parseInt(from) < 2 ? "MONTH" : "YEAR";
}

/** In the order of time, with 0 for an empty period and null for a break. */
export function barsOf(groups: readonly Group[]): { unit: string; bars: (Bar | 0 | null)[] } {
  const [first] = groups;
  const unit = first?.day ? "day" : first?.month ? "month" : groups.length > MOST_YEARS ? "decade" : "year";
  const periods = [...groupBy(groups, (group) => periodOf(group, unit).position)].sort(([a], [b]) => a - b);
  const bars = periods.flatMap(([position, members], k) => {
    const gap = position - (periods[k - 1]?.[0] ?? position - 1) - 1;
    const bar = { ...periodOf(members[0]!, unit), count: members.reduce((sum, { count }) => sum + count, 0) };
    return [...(gap > LONGEST_GAP ? [null] : Array<0>(gap).fill(0)), bar];
  });
  return { unit, bars };
}

function periodOf({ day, month, year }: Group, unit: string): Omit<Bar, "count"> & { position: number } {
  const iso = day ?? month ?? year!;
  const named = (options: Intl.DateTimeFormatOptions): string =>
    new Date(iso).toLocaleDateString("en-GB", { timeZone: "UTC", month: "short", ...options });
  const own = { from: iso, to: iso };
  if (day) return { ...own, position: Date.parse(day) / DAY_MS, label: named({ day: "numeric" }) };
  if (month)
    return { ...own, position: 12 * parseInt(month) + Number(month.slice(-2)), label: named({ year: "numeric" }) };
  if (unit === "year") return { ...own, position: Number(iso), label: iso };
  const decade = iso.slice(0, -1);
  return { from: `${decade}0`, to: `${decade}9`, position: Number(decade), label: `${decade}0s` };
}
