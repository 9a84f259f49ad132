import { DATE_PRECISIONS, type DatePrecision, type DateValue } from "../values.js";
import { calendarDay, dayNumber, isoDay, modulo, weekdayOf } from "./calendar.js";

// Each function gives null for a period that the calendar lacks or that four digits cannot write.

export function dayValue(number: number | null): DateValue | null {
  if (number === null) return null;
  const { year } = calendarDay(number);
  if (!(year >= 1 && year <= 9999)) return null;
  const iso = isoDay(number);
  return { iso, precision: "DAY", earliest: iso, latest: iso };
}

/** The ISO week, Monday to Sunday, that holds a day. */
export function weekValue(number: number): DateValue | null {
  const monday = number - weekdayOf(number);
  const days = interval(dayValue(monday), dayValue(monday + 6));
  // A week belongs to the year of its Thursday.
  const thursday = monday + 3;
  const newYear = dayNumber(calendarDay(thursday).year, 1, 1);
  if (!days || newYear === null) return null;
  const week = String(Math.floor((thursday - newYear) / 7) + 1).padStart(2, "0");
  return { ...days, iso: `${isoDay(thursday).slice(0, 4)}-W${week}`, precision: "WEEK" };
}

/** A month outside 1 to 12 runs on into other years. */
export function monthValue(year: number, month: number): DateValue | null {
  const day = (of: number): number | null =>
    dayNumber(year + Math.floor((month - 1) / 12), modulo(month - 1, 12) + 1, of);
  const days = interval(dayValue(day(1)), dayValue(day(31) ?? day(30) ?? day(29) ?? day(28)));
  return days && { ...days, iso: days.earliest.slice(0, 7), precision: "MONTH" };
}

export function quarterValue(year: number, quarter: number): DateValue | null {
  return withPrecision(interval(monthValue(year, 3 * quarter - 2), monthValue(year, 3 * quarter)), "QUARTER");
}

export function yearValue(year: number): DateValue | null {
  if (year < 1 || year > 9999) return null;
  const iso = String(year).padStart(4, "0");
  return { iso, precision: "YEAR", earliest: `${iso}-01-01`, latest: `${iso}-12-31` };
}

export function decadeValue(firstYear: number): DateValue | null {
  return withPrecision(interval(yearValue(firstYear), yearValue(firstYear + 9)), "DECADE");
}

export function centuryValue(firstYear: number): DateValue | null {
  return withPrecision(interval(yearValue(Math.max(firstYear, 1)), yearValue(firstYear + 99)), "CENTURY");
}

/** From the start of one period to the end of another, at the coarser precision of the two. */
export function interval(from: DateValue | null, to: DateValue | null): DateValue | null {
  if (!from || !to || from.earliest > to.earliest || from.latest > to.latest) return null;
  if (from.iso === to.iso) return from;
  return {
    iso: `${from.iso.replace(/\/.*/, "")}/${to.iso.replace(/.*\//, "")}`,
    precision:
      DATE_PRECISIONS.indexOf(from.precision) < DATE_PRECISIONS.indexOf(to.precision) ? from.precision : to.precision,
    earliest: from.earliest,
    latest: to.latest,
  };
}

function withPrecision(value: DateValue | null, precision: DatePrecision): DateValue | null {
  return value && { ...value, precision };
}
