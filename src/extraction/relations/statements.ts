import { addTo } from "../../text/groupBy.js";
import type { Entities } from "../graph/entities.js";
import type { PlacedText } from "../graph/placedText.js";
import { agree, MOST_COMPARED } from "./agreement.js";
import type { Claim } from "./claims.js";
import { partiesKey } from "./parties.js";
import { isTitle, isTitleAt, titledClaims } from "./titles.js";

/** The claims that make one relation. The first is the one that made it. */
export type Statement = [Claim, ...Claim[]];

const EFFECT_ORDER: readonly Claim["effect"][] = ["states", "ends", "follows", "holds"];

/** Gathers the claims that say the same. Events go first, since they tell occasions apart, and partial claims last. */
export function statementsOf(text: PlacedText, entities: Entities, claims: readonly Claim[]): Statement[] {
  const statements: Statement[] = [];
  const byParties = new Map<string, Statement[]>();
  const bySentence = new Map<string, Statement[]>();

  const placeWhole = (bundle: Statement): void => {
    const [claim] = bundle;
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
    if (claim.parties.length === 0 && !castsDoubt) return;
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
  const titled = titledClaims(text, entities, claims);
  const placed = new Set(titled.flat());
  const alone = claims.filter((claim) => !placed.has(claim)).map((claim): Statement => [claim]);
  for (const bundle of [...titled, ...alone].sort(([a], [b]) => rank(a) - rank(b))) {
    if (bundle[0].whole) placeWhole(bundle);
    else placePart(bundle[0]);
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
