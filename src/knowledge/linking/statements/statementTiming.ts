import type { Trait } from "../profile.js";
import type { ArgumentNote, StatementNote } from "./statementNotes.js";

/** How soon the same may happen again between the same parties, which says how far apart two dates may be. */
export type Recurrence = "once" | "rare" | "serial" | "often" | "day";

const DATE_ROLES = ["date", "start", "Time"];
const WEEKDAY = /\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b/i;

/** What a statement and its document say of when it happened. */
export interface Timing {
  readonly date: ArgumentNote["date"];
  /** The first day for which it is stated, as done or as planned. */
  readonly day: string | undefined;
  /** The document's date. */
  readonly reported: string | undefined;
  /** `reported`, unless the statement puts itself at some other time, such as "years earlier". */
  readonly fresh: string | undefined;
  /** All that "on Monday" says in a document with no date. */
  readonly weekday: string | undefined;
}

/** `own` is that of a pack's relation. */
export function isDateRole(role: string, own: string | undefined): boolean {
  return own ? role === own : DATE_ROLES.includes(role);
}

export function timingOf(
  { status, dateRole }: StatementNote,
  all: readonly ArgumentNote[],
  documentDate: string | null,
): Timing {
  const times = all.filter(({ role }) => isDateRole(role, dateRole));
  const date = times.find(({ date }) => date)?.date;
  const reported = documentDate ?? undefined;
  return {
    // The day for which a thing is planned is seldom the day on which it happens.
    date: status === "ASSERTED" ? date : undefined,
    day: date?.precision === "DAY" ? date.earliest : undefined,
    reported,
    fresh: times.length === 0 ? reported : undefined,
    weekday: WEEKDAY.exec(times.map(({ name }) => name).join(" "))?.[0].toLowerCase(),
  };
}

export function timeTraits(recurrence: Recurrence, { date, day, reported, fresh, weekday }: Timing): Trait[] {
  if (recurrence === "once") return [];
  if (recurrence === "day") return [day ? ["date", `${day}/${day}`] : ["reported", fresh!]];
  if (date) return [["date", `${date.earliest}/${date.latest}`]];
  if (recurrence === "rare") return [];
  if (!reported) return recurrence === "serial" && weekday ? [["weekday", weekday]] : [];
  // A plan for a day is news, but a step in a career "years earlier" is not.
  return recurrence === "often" || day || fresh ? [["reported", reported.slice(0, 7)]] : [];
}
