import type { EventMention, Status } from "../documentGraph.js";
import type { Witness } from "./witnesses.js";

export function statusOf({ polarity, modality, tense }: EventMention): Status {
  if (polarity === "NEGATIVE") return "DENIED";
  return modality === "HYPOTHETICAL" ? "UNCERTAIN" : tense === "FUTURE" ? "PLANNED" : "ASSERTED";
}

/**
 * The status of an event whose mentions, in text order, may disagree, and the mentions that decide it.
 * News tells the outcome first as often as last, so order counts for little. A mention that only refers to the event
 * ("the deal") never outweighs a plan or a doubt.
 */
export function settleStatus(witnesses: readonly Witness[]): { status: Status; deciding: Witness[] } {
  const last = (status: Status): Witness | undefined => witnesses.findLast((witness) => witness.status === status);
  const denial = last("DENIED");
  const proof = witnesses.findLast(({ status, firm }) => status === "ASSERTED" && firm);
  if (denial && proof && proof.sentence > denial.sentence) return { status: "UNCERTAIN", deciding: [denial, proof] };
  const deciding = denial ?? proof ?? last("PLANNED") ?? last("UNCERTAIN");
  const unanimous = witnesses.every(({ status }) => status === witnesses[0]!.status);
  return { status: deciding?.status ?? "ASSERTED", deciding: deciding && !unanimous ? [deciding] : [] };
}
