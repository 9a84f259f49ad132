import type { DateValue } from "../values.js";
import { calendarDay, dayNumber, modulo, weekdayOf } from "./calendar.js";
import type { DateParts } from "./dateParts.js";
import { dayValue, monthValue, yearValue } from "./periods.js";
import type { Viewpoint } from "./viewpoint.js";

/** The date that the parts name. Without a year, it is the nearest in the viewpoint's direction, its day included. */
export function resolveParts({ year, month, day, weekday }: DateParts, { today, future }: Viewpoint): DateValue | null {
  if (month === undefined) {
    if (day !== undefined) return null;
    if (weekday === undefined) return year === undefined ? null : yearValue(year);
    if (year !== undefined || today === null) return null;
    const ahead = weekday - weekdayOf(today);
    return dayValue(future ? today + modulo(ahead, 7) : today - modulo(-ahead, 7));
  }
  if (day === undefined && weekday !== undefined) return null;
  if (year !== undefined) return day === undefined ? monthValue(year, month) : dayValue(dayNumber(year, month, day));
  if (today === null) return null;

  const now = calendarDay(today);
  const order = Math.sign(month - now.month || (day ?? now.day) - now.day);
  const behind = now.year - (order > 0 ? 1 : 0);
  const ahead = now.year + (order < 0 ? 1 : 0);
  const [likely, other] = future ? [ahead, behind] : [behind, ahead];
  if (day === undefined) return monthValue(likely, month);
  if (weekday === undefined) return dayValue(dayNumber(likely, month, day));
  // A stated weekday is better evidence of the year than the event's tense.
  const candidates = [dayNumber(likely, month, day), dayNumber(other, month, day)];
  return dayValue(candidates.find((number) => number !== null && weekdayOf(number) === weekday) ?? null);
}
