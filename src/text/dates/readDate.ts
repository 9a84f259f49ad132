import type { DateValue } from "../values.js";
import { calendarDay, dayNumber, dayNumberOfIso, weekdayOf } from "./calendar.js";
import { dateParts, ordinal } from "./dateParts.js";
import { dayValue, weekValue } from "./periods.js";
import { readNumeric } from "./readNumeric.js";
import { readPeriod } from "./readPeriod.js";
import { readRelative } from "./readRelative.js";
import { resolveParts } from "./resolveParts.js";
import type { Viewpoint } from "./viewpoint.js";

// Words that place a date within a period. Their limits are a matter of taste, so the whole period stands for them.
const WITHIN =
  /^(?:(?:the |very )*(?:(?:early|earlier|late|later|mid|sometime|some time|all|on|in|during)(?: to (?=mid|late))?[ -]+|(?:beginning|start|middle|end|close|rest|remainder|most|much|latter half|(?:latter|early|later) part|(?:first|last|final) (?:days|weeks|months)) of |(?:first|second) half of (?=the |[a-z]{3,9} \d{4}$)|year-end |end-|(?:full )?years? (?=\d)))+/;
const YEAR_STEPS = new Map([
  ["last", -1],
  ["this", 0],
  ["next", 1],
]);

/** Reads one date, as against a range, from a lower-case phrase without its time of day. */
export function readDate(words: string, viewpoint: Viewpoint): DateValue | null {
  const phrase = barePeriod(words, viewpoint);
  const [, nearDay, stated] = /^(today|yesterday|tomorrow) (.*\d.*)$/.exec(phrase) ?? [];
  if (nearDay && stated) {
    // "Tomorrow, June 18" is the coming June 18 whatever the tense. A day's slack allows for time zones.
    const from = viewpoint.today === null ? null : viewpoint.today - 2;
    return readDate(stated, { today: from, future: true });
  }
  const weekOf = /^(?:the )?week of (.+)$/.exec(phrase)?.[1];
  if (weekOf !== undefined) return weekAround(readDate(weekOf, viewpoint));

  const definite = phrase.replace(/^the /, "");
  const parts = dateParts(definite);
  if (parts) {
    // "The Monday" and "the June" count from another time in the text.
    const anaphoric = definite !== phrase;
    return anaphoric && parts.year === undefined && parts.day === undefined ? null : resolveParts(parts, viewpoint);
  }
  const { today, future } = viewpoint;
  return (
    readNumeric(definite) ??
    readPeriod(definite) ??
    (today === null ? null : (readRelative(phrase, today, future) ?? dayWithin(definite, today, future)))
  );
}

/** Drops the words that leave a period as it is, and spells out the year of "June last year". */
export function barePeriod(words: string, { today }: Viewpoint): string {
  const phrase = words
    .replace(/\bcalendar (?:year )?/, "")
    .replace(WITHIN, "")
    .replace(
      /^(?:the )?winter (?:of )?(?=\d{4} ?[-/])|(?<=\d{4} ?[-/] ?\d{2,4}) (?:season|(?:academic|school) year)$/g,
      "",
    )
    .replace(/\b(\d\d?)-([a-z]{3,9})-(\d{4})$/, "$1 $2 $3")
    .replace(/\.$/, "");
  if (today === null) return phrase;
  return phrase.replace(/(?<=\S )(?<!\b(?:the|to|and|until) )(last|this|next) year$/, (_, word: string) =>
    String(calendarDay(today).year + (YEAR_STEPS.get(word) ?? 0)),
  );
}

function weekAround(date: DateValue | null): DateValue | null {
  const day = date?.precision === "DAY" ? dayNumberOfIso(date.iso) : null;
  // A week that is named by its Sunday starts there.
  return day === null ? null : weekValue(weekdayOf(day) === 6 ? day + 1 : day);
}

/** "Tuesday of last week", "the 14th of next month". */
function dayWithin(phrase: string, today: number, future: boolean): DateValue | null {
  const [, name = "", outer = "", unit] = /^(.+?) (?:of )?((?:last|this|next) (week|month))$/.exec(phrase) ?? [];
  const period = readRelative(outer, today, future);
  const start = period && !period.iso.includes("/") ? dayNumberOfIso(period.earliest) : null;
  if (start === null) return null;
  if (unit === "month") {
    const { year, month } = calendarDay(start);
    return dayValue(dayNumber(year, month, ordinal(name) ?? 0));
  }
  const { weekday, ...others } = dateParts(name) ?? {};
  // Sunday is at either end of the week, according to the writer.
  return weekday === undefined || weekday === 6 || Object.keys(others).length > 0 ? null : dayValue(start + weekday);
}
