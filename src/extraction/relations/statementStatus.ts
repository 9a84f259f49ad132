import type { Status } from "../documentGraph.js";
import { isProof, settleStatus } from "../graph/status.js";
import type { Witness } from "../graph/witnesses.js";
import type { Claim } from "./claims.js";

/** The events that state a relation govern it, whatever a binary relation says. */
export function statementStatus(statement: readonly Claim[]): { status: Status; deciding: Witness[] } {
  const witnessesOf = (test: (claim: Claim) => boolean): Witness[] =>
    statement
      .filter(test)
      .flatMap(({ witnesses }) => witnesses)
      .sort((a, b) => a.sentence - b.sentence);
  const whole = witnessesOf((claim) => claim.effect === "states" && claim.whole);
  // A claim that lacks a party may be about someone else, so it cannot overturn what is said outright.
  const stating = whole.some(isProof) ? whole : witnessesOf(({ effect }) => effect === "states");
  const { status, deciding } = settleStatus(
    stating.length > 0 ? stating : witnessesOf((claim) => claim.effect === "holds" && claim.whole),
  );
  if (status === "ASSERTED") return { status, deciding };

  // A divorce or a sentence shows that the wedding or the conviction came about.
  const sequel = witnessesOf((claim) => claim.effect !== "states" && claim.effect !== "holds" && !claim.onlyAdds).find(
    isProof,
  );
  if (sequel) return { status: "ASSERTED", deciding: [sequel] };
  return { status, deciding: deciding.length > 0 ? deciding : stating.slice(0, 1) };
}
