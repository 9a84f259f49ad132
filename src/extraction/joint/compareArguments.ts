import { majorWordsOf } from "../../model/stringMatches.js";
import { BUILT_IN } from "../../ontology/ontology.js";
import { groupBy } from "../../text/groupBy.js";
import { isSameEntity, namedParticipants, participantsConflict } from "../reading/participants.js";
import type { Antecedent, Candidate, Filler } from "./candidate.js";

/** How two triggers' arguments agree and differ, role by role, each weighted by how sure the model is of both. */
export function compareArguments(own: Candidate, earlier: Candidate, { far }: Antecedent): Map<string, number> {
  const features = new Map<string, number>();
  const add = (feature: string, value = 1): unknown => features.set(feature, (features.get(feature) ?? 0) + value);

  const type = own.types[0]!.type!;
  let agreeing = 0;
  for (const [role, ours] of groupBy(own.fillers, ({ role }) => role)) {
    const circumstance = role === "Time" || role === "Place" ? role : "circumstance";
    const group = BUILT_IN.isParticipant(type, role) ? "participant" : circumstance;
    const pairs = ours.flatMap((a) => earlier.fillers.filter((b) => b.role === role).map((b) => [a, b] as const));
    const surest = (some: typeof pairs): number => Math.max(...some.map(([a, b]) => a.confidence * b.confidence));
    const same = pairs.filter(([a, b]) => corefer(a, b));
    const alike = pairs.filter(([a, b]) => shareWord(a, b));
    if (pairs.length === 0) add(`new ${group}`);
    else if (same.length > 0) add(`same ${group}`, surest(same));
    else if (alike.length > 0) add(`like ${group}`, surest(alike));
    else add(`other ${group}${pairs.some(([a, b]) => a.named && b.named) ? " by name" : ""}`, surest(pairs));
    if (group === "participant") agreeing += new Set(same.map(([{ chain }]) => chain)).size;
  }

  const conflict = participantsConflict(
    type,
    namedParticipants(type, own.fillers),
    namedParticipants(type, earlier.fillers),
  );
  if (conflict) add("conflict");
  else if (agreeing > 1) add("two participants agree");
  if (far && !conflict) add("far participants agree", Math.min(agreeing, 2));
  if (own.fillers.length === 0) add("anaphor has none");
  if (earlier.fillers.length === 0) add("antecedent has none");
  if (own.fillers.some((a) => earlier.fillers.some((b) => a.role !== b.role && a.chain === b.chain)))
    add("role changes");
  return features;
}

function corefer(a: Filler, b: Filler): boolean {
  return a.named && b.named ? isSameEntity(a, b) : a.chain === b.chain;
}

function shareWord(a: Filler, b: Filler): boolean {
  const words = majorWordsOf(a.name);
  return majorWordsOf(b.name).some((word) => words.includes(word));
}
