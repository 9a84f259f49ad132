import { isMutual } from "../../ontology/eventRoles.js";
import { BUILT_IN, type Ontology } from "../../ontology/ontology.js";
import { namesAgree } from "../../text/names.js";
import type { Filler } from "../joint/candidate.js";

/** A named entity in a participant's role. */
export interface Participant {
  readonly role: string;
  readonly chain: number;
  readonly name: string;
  readonly type: string;
}

/** Only a participant that is stated beside the trigger, and this surely, keeps two triggers apart. */
const SURE_PARTICIPANT = 0.6;

export function namedParticipants(eventType: string, fillers: readonly Filler[], ontology = BUILT_IN): Participant[] {
  return fillers.filter(
    ({ role, named, local, confidence }) =>
      named && local && confidence > SURE_PARTICIPANT && ontology.identifiesEvent(eventType, role),
  );
}

export function isSameEntity(a: Participant, b: Participant): boolean {
  return a.chain === b.chain || namesAgree(a.name, b.name, a.type);
}

/** Whether two mentions of a type of event must be two events: rival bidders, two defendants, a deal and its reverse. */
export function participantsConflict(
  eventType: string,
  ours: readonly Participant[],
  theirs: readonly Participant[],
  ontology = BUILT_IN,
): boolean {
  const reversed = (a: Participant): boolean =>
    theirs.some((b) => a.chain === b.chain && ontology.areOpposed(eventType, a.role, b.role));
  if (ours.filter(reversed).length > 1) return true;
  return [...new Set(ours.map(({ role }) => role))].some((role) => {
    const [a, b] = [ours, theirs].map((side) => side.filter((one) => one.role === role)) as [
      Participant[],
      Participant[],
    ];
    const hasStranger = (side: Participant[], other: Participant[]): boolean =>
      side.some((one) => !other.some((two) => isSameEntity(one, two)));
    return hasStranger(a, b) && hasStranger(b, a) && !(isMutual(eventType) && a.length + b.length === 2);
  });
}

/** Of the roles that one entity has at one event, drops each that a surer one opposes. */
export function withoutOpposedRoles<T extends { readonly confidence: number }>(
  ontology: Ontology,
  eventType: string,
  fillers: readonly T[],
  read: (filler: T) => readonly [role: string, entity: number | string],
): T[] {
  const rolesOf = new Map<number | string, Set<string>>();
  const dropped = new Set<T>();
  for (const filler of fillers.toSorted((a, b) => b.confidence - a.confidence)) {
    const [role, entity] = read(filler);
    const roles = rolesOf.get(entity) ?? new Set();
    if ([...roles].some((other) => ontology.areOpposed(eventType, role, other))) dropped.add(filler);
    else rolesOf.set(entity, roles.add(role));
  }
  return fillers.filter((filler) => !dropped.has(filler));
}
