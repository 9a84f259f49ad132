import type { Likeness } from "../clusters.js";
import { agreeOn, type Traits } from "../profile.js";
import { type Recurrence, recurrenceOfKey } from "./statementProfile.js";

const RANKS = ["vice", "deputy", "assistant", "acting", "interim", "co"];

export function statementLikeness(key: string): Likeness {
  const recurrence = recurrenceOfKey(key);
  return {
    affinity: (a, b) => affinity(recurrence, a, b),
    telling: ["date", "title", "sum", "place", "reported"],
    dominance: 3,
  };
}

function affinity(recurrence: Recurrence, a: Traits, b: Traits): number {
  const digits = recurrence === "rare" ? 4 : 10;
  // Every date must fit, or one vague date would join all the occasions within it.
  const clash = agreeOn("date", a, b, (x, y) => !overlap(x, y, digits));
  const roles = [...a.keys()].filter((name) => name.startsWith("role-")).map((name) => agreeOn(name, a, b));
  const [title, sum, place] = [agreeOn("title", a, b, titlesAgree), agreeOn("sum", a, b), agreeOn("place", a, b)];
  const sameDate = clash === false;
  if (clash || roles.includes(false) || title === false || (sum === false && !sameDate)) return -1;
  if (recurrence === "day")
    return roles.includes(true) || place ? Number(place ?? 0) + Number(roles.includes(true)) : -1;
  if (recurrence === "often" && !sameDate && !sum && (place === false || reportedApart(a, b))) return -1;
  return [sameDate, title, sum, place, ...roles].filter(Boolean).length;
}

/** Whether two intervals meet, when their days are cut to so many characters. */
function overlap(a: string, b: string, digits: number): boolean {
  const [[aFrom, aTo], [bFrom, bTo]] = [a, b].map((interval) =>
    interval.split("/").map((day) => day.slice(0, digits)),
  ) as [string[], string[]];
  return aFrom! <= bTo! && bFrom! <= aTo!;
}

/** An undated report is of something recent: it fits what happened or was reported within a month of it. */
function reportedApart(a: Traits, b: Traits): boolean {
  const months = (traits: Traits): number[] =>
    (traits.get("date") ?? traits.get("reported") ?? []).map(
      (day) => 12 * Number(day.slice(0, 4)) + Number(day.slice(5, 7)),
    );
  const theirs = months(b);
  return months(a).some((x) => theirs.some((y) => Math.abs(x - y) > 1));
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
