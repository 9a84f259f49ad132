import type { DateValue } from "../values.js";
import { dayNumberOfIso } from "./calendar.js";
import { dateParts, ordinal, type DateParts } from "./dateParts.js";
import { interval } from "./periods.js";
import { barePeriod, readDate } from "./readDate.js";
import { resolveParts } from "./resolveParts.js";
import type { Viewpoint } from "./viewpoint.js";

// "And" comes from "between 1990 and 1995". Where it lists two dates, as "or" does, the interval holds both.
const SEPARATOR = / (?:to|until|till|through|thru|and|or) | ?[-/] ?/g;

/** Reads "1990 to 1995", "14-16 June 2019" and the like. */
export function readRange(words: string, viewpoint: Viewpoint): DateValue | null {
  const phrase = barePeriod(words.replace(/^(?:from|between) /, ""), viewpoint);
  for (const separator of phrase.matchAll(SEPARATOR)) {
    const from = phrase.slice(0, separator.index);
    const to = phrase.slice(separator.index + separator[0].length);
    const value = readEnds(from, barePeriod(to, viewpoint), viewpoint);
    if (value) return value;
  }
  return null;
}

function readEnds(from: string, to: string, viewpoint: Viewpoint): DateValue | null {
  const century = /^(?:the )?(.+)[ -]centur(?:y|ies)$/.exec(to)?.[1];
  if (century !== undefined && ordinal(from.replace(/^the /, "")) !== null) {
    return interval(readDate(`${from} century`, viewpoint), readDate(`${century} century`, viewpoint));
  }
  const [first, last] = [dateParts(from), dateParts(to)];
  if (first && last) return joinParts(first, last, viewpoint);
  // A year-less end would be resolved against the document, though it belongs with the other end.
  const yearless = [first, last].some((parts) => parts && parts.year === undefined);
  const stated = /\d{4}/.test(from + to);
  return yearless && stated ? null : interval(readDate(from, viewpoint), readDate(to, viewpoint));
}

/** The ends lend each other the month and year that only one of them states. */
function joinParts(from: DateParts, to: DateParts, viewpoint: Viewpoint): DateValue | null {
  const first = { ...from, month: from.month ?? (from.day === undefined ? undefined : to.month) };
  const last = { ...to, month: to.month ?? (to.day === undefined ? undefined : from.month) };
  if (first.year !== undefined && last.year !== undefined) {
    return interval(resolveParts(first, viewpoint), resolveParts(last, viewpoint));
  }
  // In "June 2019-20" the figure is no day.
  if (to.month === undefined && to.day !== undefined && from.day === undefined) return null;
  if ((first.month === undefined) !== (last.month === undefined)) return null;
  // One end is fixed, and the other is the nearest such date on the proper side of it.
  const byLast = last.year !== undefined || (first.year === undefined && viewpoint.future);
  const fixed = resolveParts(byLast ? last : first, viewpoint);
  if (!fixed) return null;
  const today = dayNumberOfIso(byLast ? fixed.latest : fixed.earliest);
  const other = resolveParts(byLast ? first : last, { today, future: !byLast });
  // Two days that share a month are in order, or are no range.
  const sharedMonth = first.month !== undefined && first.month === last.month;
  if (sharedMonth && other?.iso.slice(0, 4) !== fixed.iso.slice(0, 4)) return null;
  return byLast ? interval(other, fixed) : interval(fixed, other);
}
