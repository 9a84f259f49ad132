import type { DateValue } from "../values.js";
import { dayNumber } from "./calendar.js";
import { dayValue, interval, monthValue, yearValue } from "./periods.js";

/** Reads dates in figures: "2019-06-14", "25/12/2024", "06/2019", "1997-98". */
export function readNumeric(phrase: string): DateValue | null {
  const yearFirst = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/.exec(phrase);
  if (yearFirst) return dayValue(dayNumber(Number(yearFirst[1]), Number(yearFirst[3]), Number(yearFirst[4])));

  const yearLast = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})$/.exec(phrase);
  if (yearLast) {
    const [first, second, year] = [Number(yearLast[1]), Number(yearLast[3]), Number(yearLast[4])];
    const [dayFirst, monthFirst] = [dayNumber(year, second, first), dayNumber(year, first, second)];
    const ambiguous = dayFirst !== null && monthFirst !== null && dayFirst !== monthFirst;
    return ambiguous ? null : dayValue(dayFirst ?? monthFirst);
  }

  const month = /^(0?[1-9]|1[0-2])\/((?:19|20)\d\d)$/.exec(phrase);
  if (month) return monthValue(Number(month[2]), Number(month[1]));

  const short = /^((?:1\d|2[01])\d\d) ?[-/] ?'?(\d\d?)$/.exec(phrase);
  return short && yearsOrMonth(Number(short[1]), short[2] ?? "");
}

function yearsOrMonth(year: number, ending: string): DateValue | null {
  const figure = Number(ending);
  const cycle = 10 ** ending.length;
  const years = (figure - (year % cycle) + cycle) % cycle;
  // "2011-12" may be two years or December, and the two years hold both.
  if (ending.length === 2 && figure >= 1 && figure <= 12 && (years === 0 || years > 11))
    return monthValue(year, figure);
  return years >= 1 && years <= 60 ? interval(yearValue(year), yearValue(year + years)) : null;
}
