import type { DateValue } from "../values.js";
import { ordinal } from "./dateParts.js";
import { centuryValue, decadeValue, interval, monthValue, quarterValue, yearValue } from "./periods.js";

/** Reads centuries, decades, and years or parts of a year that are named otherwise than by their months. */
export function readPeriod(phrase: string): DateValue | null {
  const century = ordinal(/^(.+)[ -]century(?: ad| ce)?$/.exec(phrase)?.[1] ?? "");
  if (century !== null) return century >= 1 ? centuryValue(100 * (century - 1)) : null;

  const decade = /^((?:1\d|2[01])\d0)'?s$/.exec(phrase);
  if (decade) {
    const year = Number(decade[1]);
    // "The 1800s" may be ten years or a hundred, and the century holds both.
    return year % 100 === 0 && year < 2000 ? centuryValue(year) : decadeValue(year);
  }

  const era = /^(?:a\.?d\.? ?(\d{1,4})|(\d{1,4}) ?(?:a\.?d|c\.?e)\.?)$/.exec(phrase);
  if (era) return yearValue(Number(era[1] ?? era[2]));

  const [, part, digits] =
    /^(.+?)[ -](?:(?:of|in) )?((?:1\d|2[01])\d\d)$/.exec(phrase.replace(/^(\d{4})[ -]?(q\d)$/, "$2 $1")) ?? [];
  return part === undefined ? null : partOfYear(part, Number(digits));
}

function partOfYear(part: string, year: number): DateValue | null {
  // The months of a season depend on the hemisphere. A northern winter has not even one year.
  if (/^(?:spring|summer|autumn|fall|easter|christmas)$/.test(part)) return yearValue(year);
  const [, rank = "", unit] = /^(\w+)[ -](quarter|half)$/.exec(part) ?? [];
  if (unit === "quarter" || /^(?:q\d|\dq)$/.test(part)) {
    const quarter = rank === "last" || rank === "final" ? 4 : ordinal(rank || part.replace("q", ""));
    return quarter !== null && quarter >= 1 && quarter <= 4 ? quarterValue(year, quarter) : null;
  }
  if (part === "h1" || (unit === "half" && ordinal(rank) === 1))
    return interval(monthValue(year, 1), monthValue(year, 6));
  if (part === "h2" || (unit === "half" && ordinal(rank) === 2))
    return interval(monthValue(year, 7), monthValue(year, 12));
  return null;
}
