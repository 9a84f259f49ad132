import { dayNumberOfIso } from "./dates/calendar.js";
import { readDate } from "./dates/readDate.js";
import { readRange } from "./dates/readRange.js";
import type { Viewpoint } from "./dates/viewpoint.js";
import { withoutTimeOfDay } from "./dates/withoutTimeOfDay.js";
import { plainWords } from "./plainWords.js";
import type { DateValue } from "./values.js";

export interface DateContext {
  /** `YYYY-MM-DD`. Without it, relative and year-less dates have no value. */
  readonly documentDate: string | null;
  /** The date belongs to a planned event, so a bare weekday or month lies ahead. */
  readonly future: boolean;
}

/**
 * The value of a TIME mention, or null where it is not sure. Every word must be accounted for: a parser that
 * searches for a date within the words reads "the day before June 3" as June 3.
 */
export function normaliseDate(words: string, context: DateContext): DateValue | null {
  const plain = plainWords(words);
  if (plain === null) return null;
  const phrase = withoutTimeOfDay(plain.toLowerCase());
  const today = context.documentDate === null ? null : dayNumberOfIso(context.documentDate);
  const viewpoint: Viewpoint = { today, future: context.future };
  return readDate(phrase, viewpoint) ?? readRange(phrase, viewpoint);
}
