import { numberBelowHundred } from "../numberWords.js";
import type { DateValue } from "../values.js";
import { calendarDay, isoDay, modulo, weekdayOf } from "./calendar.js";
import { dateParts, type DateParts } from "./dateParts.js";
import {
  centuryValue,
  dayValue,
  decadeValue,
  interval,
  monthValue,
  quarterValue,
  weekValue,
  yearValue,
} from "./periods.js";
import { resolveParts } from "./resolveParts.js";

const SATURDAY = 5;
const SUNDAY = 6;
const DAYS = new Map([
  ["the day before yesterday", -2],
  ["yesterday", -1],
  ["today", 0],
  ["tomorrow", 1],
  ["the day after tomorrow", 2],
]);
// With "the", these words count from another time in the text ("the next month") or measure one ("the last year").
const STEPS = new Map([
  ["last", -1],
  ["this past", -1],
  ["this", 0],
  ["the current", 0],
  ["next", 1],
  ["this coming", 1],
]);
const STEP = /^(this past|this coming|last|this|the current|next) (.+)$/;

/** Reads dates that count from the document's own day: "yesterday", "last June", "two years ago". */
export function readRelative(phrase: string, today: number, future: boolean): DateValue | null {
  const days = DAYS.get(phrase);
  if (days !== undefined) return dayValue(today + days);

  const distance = /^(?:(?:just|only|exactly) )?(.+) (day|week|month|year)s? (ago|from now|from today)$/.exec(phrase);
  if (distance) {
    const [, figure = "", unit = "", direction] = distance;
    const count = /^\d{1,3}$/.test(figure) ? Number(figure) : figure === "a" ? 1 : numberBelowHundred(figure);
    // "Fifty years ago" is a round figure more often than a count.
    if (count === null || (count >= 20 && count % 10 === 0 && !phrase.startsWith("exactly"))) return null;
    return shifted(unit, direction === "ago" ? -count : count, today);
  }

  const [, word = "", name = ""] = STEP.exec(phrase) ?? [];
  const step = STEPS.get(word);
  if (step === undefined) return null;
  if (name === "weekend") return weekend(step, today, future);
  if (name === "week" && weekdayOf(today) === SUNDAY) {
    // For some writers Sunday ends the week, and for others it starts the next.
    return interval(shifted(name, step, today), shifted(name, step + 1, today));
  }
  const parts = dateParts(name);
  if (parts) return named(parts, step, word === "next", today, future);
  return name === "day" ? null : shifted(name, step, today);
}

function shifted(unit: string, count: number, today: number): DateValue | null {
  const { year, month } = calendarDay(today);
  switch (unit) {
    case "day":
      return dayValue(today + count);
    case "week":
      return weekValue(today + 7 * count);
    case "month":
      return monthValue(year, month + count);
    case "quarter":
      return quarterValue(year, Math.ceil(month / 3) + count);
    case "year":
      return yearValue(year + count);
    case "decade":
      return decadeValue(year - (year % 10) + 10 * count);
    case "century":
      return centuryValue(year - (year % 100) + 100 * count);
    default:
      return null;
  }
}

function weekend(step: number, today: number, future: boolean): DateValue | null {
  const during = weekdayOf(today) >= SATURDAY;
  // On a Wednesday, "next weekend" is three days off for some and ten for others.
  if (step > 0 && !during) return null;
  const latest = today - modulo(weekdayOf(today) - SATURDAY, 7);
  const saturday = latest + 7 * (during ? step : step === 0 && future ? 1 : 0);
  return interval(dayValue(saturday), dayValue(saturday + 1));
}

/** A weekday, month or day after "last", "this" or "next". */
function named(parts: DateParts, step: number, saysNext: boolean, today: number, future: boolean): DateValue | null {
  const now = calendarDay(today);
  if (parts.year !== undefined) return parts.day === undefined ? null : resolveParts(parts, { today, future });
  const wholeMonth = parts.month !== undefined && parts.day === undefined;
  if (step === 0) {
    // "This June" is in this year, unless a plan puts it in the next.
    return resolveParts(wholeMonth && !future ? { ...parts, year: now.year } : parts, { today, future });
  }
  if (wholeMonth && parts.month === now.month)
    return resolveParts({ ...parts, year: now.year + step }, { today, future });
  const value = resolveParts(parts, { today: wholeMonth ? today : today + step, future: step > 0 });
  // A stated weekday may have put the day on the wrong side of the document.
  if (!value || (step > 0 ? value.earliest <= isoDay(today) : value.latest >= isoDay(today))) return null;
  if (!saysNext || parts.day !== undefined) return value;
  // On a Monday, "next Friday" may be this week's or next week's, and likewise "next June" in March.
  const current = wholeMonth ? yearValue(now.year) : weekValue(today);
  return current && value.earliest > current.latest ? value : null;
}
