import { dayNumber, isoDay } from "../text/dates/calendar.js";
import { dateParts } from "../text/dates/dateParts.js";
import { withoutTimeOfDay } from "../text/dates/withoutTimeOfDay.js";
import { UserError } from "../text/userError.js";
import { quoted } from "./quoted.js";
import type { DateOrder } from "./readItem.js";

const LONGEST_DATE = 100;
const TIME_AND_OFFSET = /(?:(?<=\d)t| )\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?:z| ?(?:gmt|utc)?[+-]\d\d(?::?\d\d)?)?(?= |$)/;
// Seconds or milliseconds since 1970, from 2001 to 2033. Other numbers could be anything.
const UNIX_TIME = /^(1\d{9})(?:\d{3}|\.\d+)?$/;

/** A whole date in any usual spelling, as `YYYY-MM-DD`: the writer's own day, whatever the zone. Throws a UserError. */
export function readStatedDate(value: string, order?: DateOrder): string {
  const refusal = (fault: string, field = "date"): UserError =>
    new UserError("INVALID_DATE", `The date ${quoted(value)} ${fault}.`, field);
  const day = (year: unknown, month: unknown, date: unknown): number | null =>
    dayNumber(Number(year), Number(month), Number(date));
  const checked = (number: number | null, reading = ""): string => {
    if (number === null) throw refusal(`is not a day of the calendar${reading}`);
    return isoDay(number);
  };

  const plain = value.length > LONGEST_DATE ? "" : value.trim().toLowerCase().replace(/\s+/g, " ");
  const seconds = UNIX_TIME.exec(plain)?.[1];
  if (seconds) return isoDay(Math.floor(Number(seconds) / 86_400));
  // A bare time stands in, so that "at" and "pm" go with it.
  const phrase = withoutTimeOfDay(plain.replace(TIME_AND_OFFSET, " 0:00"));

  const yearFirst =
    /^(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)\.?$/.exec(phrase) ?? /^(\d{4})(\d\d)(\d\d)(?:t\d{4,6}z?)?$/.exec(phrase);
  if (yearFirst) return checked(day(yearFirst[1], yearFirst[2], yearFirst[3]));

  const [, first, second, year] = /^(\d\d?)[-/. ](\d\d?)[-/. ](\d{4})\.?$/.exec(phrase) ?? [];
  if (year) {
    const [dmy, mdy] = [day(year, second, first), day(year, first, second)];
    if (order) return checked({ dmy, mdy }[order], ` in the order ${order}`);
    if (dmy === null || mdy === null || dmy === mdy) return checked(dmy ?? mdy);
    throw refusal(`may be ${isoDay(dmy)} or ${isoDay(mdy)}. Give the date order, dmy or mdy`, "dateOrder");
  }

  const parts = dateParts(phrase.replace(/[-/]/g, " "));
  if (parts?.year && parts.year >= 1000 && parts.month && parts.day)
    return checked(day(parts.year, parts.month, parts.day));
  if (/^\d\d?[-/. ](?:\d\d?|[a-z]{3,9})[-/. ]\d\d$/.test(phrase))
    throw refusal("does not give its century. Write the year in four figures");
  throw refusal("does not name one day. Write it as YYYY-MM-DD, such as 2019-06-14");
}
