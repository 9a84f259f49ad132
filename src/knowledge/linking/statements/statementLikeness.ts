import type { Likeness } from "../clusters.js";
import { agreeOn, type Traits } from "../profile.js";
import { recurrenceOfKey } from "./statementProfile.js";
import type { Recurrence } from "./statementTiming.js";

const RANKS = ["vice", "deputy", "assistant", "acting", "interim", "co"];
/** How much of two dates must agree: the year, the month or the day. */
const DATE_DIGITS: Readonly<Record<Recurrence, number>> = { once: 0, rare: 4, serial: 7, often: 10, day: 10 };
/** For how long after a day an undated report may be of it. */
const NEWS_DAYS = 2;

export function statementLikeness(key: string): Likeness {
  const recurrence = recurrenceOfKey(key);
  return {
    affinity: (a, b) => affinity(recurrence, a, b),
    telling: ["date", "title", "sum", "place", "reported"],
    dominance: 3,
    slot: (traits) => slotOf(traits, DATE_DIGITS[recurrence]),
  };
}

/** The one day, month or year in which it is dated. */
function slotOf(traits: Traits, digits: number): string | undefined {
  const [from, to] = traits.get("date")?.[0]?.split("/") ?? [];
  return from?.slice(0, digits) === to?.slice(0, digits) ? from?.slice(0, digits) : undefined;
}

function affinity(recurrence: Recurrence, a: Traits, b: Traits): number {
  // Every date must fit, or one vague date would join all the occasions within it.
  const clash = agreeOn("date", a, b, (x, y) => !overlap(x, y, DATE_DIGITS[recurrence]));
  const roles = [...a.keys()].filter((name) => name.startsWith("role-")).map((name) => agreeOn(name, a, b));
  const [title, sum, place] = [agreeOn("title", a, b, titlesAgree), agreeOn("sum", a, b), agreeOn("place", a, b)];
  const sameDate = clash === false;
  if (clash || roles.includes(false) || title === false || (sum === false && !sameDate)) return -1;
  if (!place && agreeOn("area", a, b) === false) return -1;
  const agreements = [sameDate, title, sum, place, agreeOn("weekday", a, b), ...roles].filter(Boolean).length;
  if (recurrence === "day") return sameDate || (agreements > 0 && withinDays(a, b)) ? agreements : -1;
  // Only the main cluster is looked up with no traits.
  if (recurrence === "serial")
    return agreements > 0 || a.size === 0 || (place !== false && monthsApart(a, b) === false) ? agreements : -1;
  if (sameDate || sum) return agreements;
  return place === false || (recurrence === "often" && monthsApart(a, b)) ? -1 : agreements;
}

/** Whether two intervals meet, when their days are cut to so many characters. */
function overlap(a: string, b: string, digits: number): boolean {
  const [[aFrom, aTo], [bFrom, bTo]] = [a, b].map((interval) =>
    interval.split("/").map((day) => day.slice(0, digits)),
  ) as [string[], string[]];
  return aFrom! <= bTo! && bFrom! <= aTo!;
}

/** An undated report is of something recent: it fits what happened or was reported within a month of it. */
function monthsApart(a: Traits, b: Traits): boolean | undefined {
  const [ours, theirs] = [a, b].map((traits) =>
    timesOf(traits).map((day) => 12 * Number(day.slice(0, 4)) + Number(day.slice(5, 7))),
  ) as [number[], number[]];
  if (ours.length === 0 || theirs.length === 0) return undefined;
  return ours.some((x) => theirs.some((y) => Math.abs(x - y) > 1));
}

/** For the descriptions of one block, which are all of one month. */
function withinDays(a: Traits, b: Traits): boolean {
  const days = (traits: Traits): number[] => timesOf(traits).map((day) => Number(day.slice(8, 10)));
  return days(a).every((x) => days(b).every((y) => Math.abs(x - y) <= NEWS_DAYS));
}

function timesOf(traits: Traits): readonly string[] {
  return traits.get("date") ?? traits.get("reported") ?? [];
}

/** "CEO", "chief executive" and "chief executive officer" agree. "President" and "vice president" do not. */
function titlesAgree(a: string, b: string): boolean {
  const [short, long] = [a.split("-"), b.split("-")].sort((x, y) => x.length - y.length) as [string[], string[]];
  if (RANKS.some((rank) => short.includes(rank) !== long.includes(rank))) return false;
  const initials = long.map((word) => word[0]).join("");
  const isAcronym =
    short.length === 1 && long.length > 1 && short[0]!.length <= initials.length + 1 && short[0]!.startsWith(initials);
  return isAcronym || short.every((word) => long.some((other) => other.slice(0, 5) === word.slice(0, 5)));
}
