import { addTo } from "../../text/groupBy.js";
import type { DateValue } from "../../text/values.js";
import type { Argument } from "../documentGraph.js";
import type { Entities } from "../graph/entities.js";
import type { PlacedText } from "../graph/placedText.js";
import type { Claim } from "./claims.js";
import { partiesKey } from "./parties.js";
import { isTitleAt } from "./titles.js";

/** The claims that make one relation. The first is the one that made it. */
export type Statement = [Claim, ...Claim[]];

const EFFECT_ORDER: readonly Claim["effect"][] = ["states", "ends", "follows", "holds"];
/** Comparing each claim with all before it would be quadratic in a book about two people. */
const MOST_COMPARED = 12;

/** Gathers the claims that say the same. */
export function statementsOf(text: PlacedText, entities: Entities, claims: readonly Claim[]): Statement[] {
  const byParties = new Map<string, Statement[]>();
  const bySentence = new Map<string, Statement[]>();
  const statements: Statement[] = [];
  const rank = (claim: Claim): number =>
    (claim.whole ? Number(claim.onlyAdds) : 2) * EFFECT_ORDER.length + EFFECT_ORDER.indexOf(claim.effect);

  const nearby = (claim: Claim): Statement[] => {
    const reach = claim.rule.reach ?? -1;
    const sentences = claim.witnesses.flatMap(({ sentence }) =>
      Array.from({ length: 2 * reach + 1 }, (_, k) => sentence - reach + k),
    );
    return [...new Set(sentences.flatMap((sentence) => bySentence.get(`${claim.type.name} ${sentence}`) ?? []))];
  };
  const homeOfPart = (claim: Claim): Statement | undefined => {
    // With no party to go by, a claim may only cast doubt.
    if (claim.parties.length === 0 && (claim.effect !== "states" || claim.status === "ASSERTED")) return undefined;
    const fitting = nearby(claim).filter(
      (statement) =>
        claim.parties.every(({ role, chain }) =>
          statement[0].parties.some((party) => party.role === role && party.chain === chain),
        ) &&
        agrees(statement, claim) &&
        (claim.effect !== "holds" || isTitleAt(text, entities, claim, statement)),
    );
    return fitting.length === 1 ? fitting[0] : undefined;
  };

  for (const claim of claims.toSorted((a, b) => rank(a) - rank(b))) {
    const key = partiesKey(claim.type, claim.parties);
    let statement = claim.whole
      ? nearestBefore(
          claim,
          (byParties.get(key) ?? []).slice(-MOST_COMPARED).filter((one) => agrees(one, claim)),
        )
      : homeOfPart(claim);
    if (statement) statement.push(claim);
    else if (claim.onlyAdds) continue;
    else {
      statement = [claim];
      statements.push(statement);
      addTo(byParties, key, statement);
    }
    if (!claim.whole) continue;
    for (const { sentence } of claim.witnesses) addTo(bySentence, `${claim.type.name} ${sentence}`, statement);
  }
  return statements;
}

/** A sentence or a resignation belongs to the conviction or the job that was told last. */
function nearestBefore(claim: Claim, statements: readonly Statement[]): Statement | undefined {
  const { sentence } = claim.witnesses[0]!;
  const live = statements.filter(([first]) => claim.effect === "states" || first.status === "ASSERTED");
  const candidates = live.length > 0 ? live : statements;
  return candidates.findLast(([first]) => first.witnesses[0]!.sentence <= sentence) ?? candidates[0];
}

/** Whether a claim about the same parties can be about the same occasion. */
function agrees(statement: Statement, claim: Claim): boolean {
  const { distinguishedBy, period } = claim.type;
  const events = statement.slice(0, MOST_COMPARED).filter(({ event }) => event !== null);
  // "Convicted in 2010" and "if convicted" are two trials.
  if (
    distinguishedBy &&
    claim.effect === "states" &&
    events.some((other) => other.effect === "states" && (other.status === "ASSERTED") !== (claim.status === "ASSERTED"))
  ) {
    return false;
  }
  const fillers = (claims: readonly Claim[], role: string): Argument[] =>
    claims.flatMap(({ witnesses }) =>
      witnesses.slice(0, MOST_COMPARED).flatMap((witness) => witness.arguments.filter((one) => one.role === role)),
    );
  if (period) {
    const [start, end] = period.map((role) => fillers([...events, claim], role).find(({ date }) => date)?.date);
    if (start && end && end.latest < start.earliest) return false;
  }
  return (distinguishedBy ?? []).every((role) => {
    const [ours, theirs] = [fillers([claim], role), fillers(events, role)];
    return (
      ours.length === 0 || theirs.length === 0 || ours.some((one) => theirs.some((other) => sameFiller(one, other)))
    );
  });
}

function sameFiller(a: Argument, b: Argument): boolean {
  if (a.date && b.date) return datesOverlap(a.date, b.date);
  if (a.money && b.money) return a.money.amount === b.money.amount;
  return a.chain === b.chain || a.name.toLowerCase() === b.name.toLowerCase();
}

function datesOverlap(a: DateValue, b: DateValue): boolean {
  return a.earliest <= b.latest && b.earliest <= a.latest;
}
