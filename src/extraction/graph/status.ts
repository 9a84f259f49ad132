import type { EventMention, Status } from "../documentGraph.js";
import type { Witness } from "./witnesses.js";

export function statusOf({ polarity, modality, tense }: EventMention): Status {
  if (polarity === "NEGATIVE") return "DENIED";
  return modality === "HYPOTHETICAL" ? "UNCERTAIN" : tense === "FUTURE" ? "PLANNED" : "ASSERTED";
}

export function isProof({ status, firm }: Witness): boolean {
  return status === "ASSERTED" && firm;
}

/**
 * The status of an event whose mentions, in text order, may disagree, and the mentions that decide it.
 * News tells the outcome first as often as last, so order counts for little. A mention that only refers to the event
 * ("the deal") never outweighs a plan or a doubt.
 */
export function settleStatus(all: readonly Witness[]): { status: Status; deciding: Witness[] } {
  const specific = all.filter(({ eventMention }) => eventMention?.genericity !== "GENERIC");
  const witnesses = specific.length > 0 ? specific : all;
  const last = (status: Status): Witness | undefined => witnesses.findLast((witness) => witness.status === status);
  const proof = witnesses.findLast(isProof);
  const denial = witnesses.findLast(({ status, yields }) => status === "DENIED" && !(yields && proof));
  if (denial && proof && proof.sentence > denial.sentence) return { status: "UNCERTAIN", deciding: [denial, proof] };
  const deciding = denial ?? proof ?? last("PLANNED") ?? last("UNCERTAIN");
  const unanimous = witnesses.every(({ status }) => status === witnesses[0]!.status);
  return { status: deciding?.status ?? "ASSERTED", deciding: deciding && !unanimous ? [deciding] : [] };
}
