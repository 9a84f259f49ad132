import { addTo, groupBy } from "../../text/groupBy.js";
import type { Entities } from "../graph/entities.js";
import type { PlacedText } from "../graph/placedText.js";
import { agree, MOST_COMPARED } from "./agreement.js";
import type { Claim } from "./claims.js";
import { partiesKey } from "./parties.js";
import { isTitleAt } from "./titles.js";

/** The claims that make one relation. The first is the one that made it. */
export type Statement = [Claim, ...Claim[]];

const EFFECT_ORDER: readonly Claim["effect"][] = ["states", "ends", "follows", "holds"];

/** Gathers the claims that say the same. Events go first, since they tell occasions apart, and partial claims last. */
export function statementsOf(text: PlacedText, entities: Entities, claims: readonly Claim[]): Statement[] {
  const statements: Statement[] = [];
  const byParties = new Map<string, Statement[]>();
  const bySentence = new Map<string, Statement[]>();
  const isTitle = ({ whole, effect }: Claim): boolean => !whole && effect === "holds";
  const titles = groupBy(claims.filter(isTitle), (title) => placeKey(title, title.witnesses[0]!.sentence));
  const placedTitles = new Set<Claim>();

  const placeWhole = (claim: Claim): void => {
    // "Elco's treasurer" is one claim, and not the job that an event gives the same person there.
    const beside = claim.effect === "holds" ? titles.get(placeKey(claim, claim.witnesses[0]!.sentence)) : undefined;
    const own = (beside ?? []).filter((title) => isPartOf(title, claim) && isTitleAt(text, entities, title, [claim]));
    for (const title of own) placedTitles.add(title);
    const bundle: Statement = [claim, ...own];

    const key = partiesKey(claim.type, claim.parties);
    const fitting = (byParties.get(key) ?? []).slice(-MOST_COMPARED).filter((statement) => agree(statement, bundle));
    const statement = toldLast(claim, fitting) ?? bundle;
    if (statement !== bundle) statement.push(...bundle);
    else if (claim.onlyAdds) return;
    else {
      statements.push(statement);
      addTo(byParties, key, statement);
    }
    for (const { sentence } of claim.witnesses) addTo(bySentence, placeKey(claim, sentence), statement);
  };

  const placePart = (claim: Claim): void => {
    // With no party to go by, a claim may only cast doubt.
    const castsDoubt = claim.effect === "states" && claim.status !== "ASSERTED";
    if (placedTitles.has(claim) || (claim.parties.length === 0 && !castsDoubt)) return;
    const nearby = new Set(
      sentencesInReach(claim).flatMap((sentence) => bySentence.get(placeKey(claim, sentence)) ?? []),
    );
    const fitting = [...nearby].filter(
      (statement) =>
        isPartOf(claim, statement[0]) &&
        agree(statement, [claim]) &&
        (!isTitle(claim) || isTitleAt(text, entities, claim, statement)),
    );
    if (fitting.length === 1) fitting[0]!.push(claim);
  };

  const rank = ({ whole, onlyAdds, effect }: Claim): number =>
    (whole ? Number(onlyAdds) : 2) * EFFECT_ORDER.length + EFFECT_ORDER.indexOf(effect);
  for (const claim of claims.toSorted((a, b) => rank(a) - rank(b))) {
    if (claim.whole) placeWhole(claim);
    else placePart(claim);
  }
  return statements;
}

function placeKey({ type }: Claim, sentence: number): string {
  return `${type.name} ${sentence}`;
}

function isPartOf(part: Claim, whole: Claim): boolean {
  return part.parties.every(({ role, chain }) =>
    whole.parties.some((party) => party.role === role && party.chain === chain),
  );
}

function sentencesInReach({ rule: { reach }, witnesses }: Claim): number[] {
  if (reach === undefined) return [];
  return witnesses.flatMap(({ sentence }) => Array.from({ length: 2 * reach + 1 }, (_, k) => sentence - reach + k));
}

/** A sentence or a resignation belongs to the conviction or the job that was told last. */
function toldLast(claim: Claim, statements: readonly Statement[]): Statement | undefined {
  const { sentence } = claim.witnesses[0]!;
  const live = statements.filter(([first]) => claim.effect === "states" || first.status === "ASSERTED");
  const candidates = live.length > 0 ? live : statements;
  return candidates.findLast(([first]) => first.witnesses[0]!.sentence <= sentence) ?? candidates[0];
}
