import type { DateValue } from "../../text/values.js";
import type { Argument } from "../documentGraph.js";
import type { Claim } from "./claims.js";
import { firmDate, inOtherYears } from "./occasions.js";

/** Comparing each claim with all before it would be quadratic in a book about two people. */
export const MOST_COMPARED = 12;

/** Whether two sets of claims about the same parties can be about the same occasion. */
export function agree(earlier: readonly Claim[], later: readonly Claim[]): boolean {
  const { distinguishedBy = [], period } = later[0]!.type;
  const theirs = earlier.slice(0, MOST_COMPARED);
  // "Convicted in 2010" and "if convicted" are two trials.
  const happened = [...theirs, ...later]
    .filter(({ effect }) => effect === "states")
    .map(({ status }) => status === "ASSERTED");
  if (distinguishedBy.length > 0 && new Set(happened).size > 1) return false;

  // What comes after a thing needs the thing to have happened, unless it proves as much by itself.
  const { type, effect, onlyAdds } = later[0]!;
  if (onlyAdds && (effect === "ends" || effect === "follows") && happened.length > 0 && !happened.includes(true))
    return false;

  const firstFirmDate = (claims: readonly Claim[]): DateValue | undefined =>
    claims.flatMap(({ witnesses }) =>
      witnesses.slice(0, MOST_COMPARED).flatMap((witness) => firmDate(type, witness) ?? []),
    )[0];
  if (inOtherYears(firstFirmDate(theirs), firstFirmDate(later))) return false;

  const [start, end] = (period ?? []).map(
    (role) => fillers([...theirs, ...later], role).find(({ date }) => date)?.date,
  );
  if (start && end && end.latest < start.earliest) return false;

  return distinguishedBy.every((role) => {
    const [a, b] = [fillers(theirs, role), fillers(later, role)];
    return a.length === 0 || b.length === 0 || a.some((one) => b.some((other) => sameFiller(one, other)));
  });
}

/** Only what is said outright can tell two occasions apart. */
function fillers(claims: readonly Claim[], role: string): Argument[] {
  return claims
    .flatMap(({ witnesses }) => witnesses.slice(0, MOST_COMPARED))
    .flatMap((witness) => witness.arguments.filter((one) => one.role === role && one.via !== "IMPLICIT"));
}

function sameFiller(a: Argument, b: Argument): boolean {
  if (a.date && b.date) return datesOverlap(a.date, b.date);
  if (a.money && b.money) return a.money.amount === b.money.amount;
  return a.chain === b.chain || a.name.toLowerCase() === b.name.toLowerCase();
}

function datesOverlap(a: DateValue, b: DateValue): boolean {
  return a.earliest <= b.latest && b.earliest <= a.latest;
}
