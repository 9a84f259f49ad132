import { EVENT_IDENTITIES } from "../../../ontology/eventIdentity.js";
import { identifiesEvent, isParticipant } from "../../../ontology/eventRoles.js";
import { RELATION_TYPES_BY_NAME } from "../../../ontology/relationTypes.js";
import { foldName, withoutConnectives } from "../entities/foldName.js";
import { type Profile, type Trait, writeTraits } from "../profile.js";
import type { ArgumentNote, StatementNote } from "./statementNotes.js";

/** How soon the same may happen again between the same parties, which says how far apart two dates may be. */
export type Recurrence = "once" | "rare" | "often" | "day";

export interface Filled extends ArgumentNote {
  readonly entityId: string | undefined;
}

/** Null where a statement names too little to be matched with any other. */
export function statementProfile(
  note: StatementNote,
  all: readonly Filled[],
  documentDate: string | null,
): Profile | null {
  const found = note.kind === "relation" ? ofRelation(note, all) : ofEvent(note, all);
  if (!found) return null;
  const { recurrence, parties, traits } = found;
  if (recurrence !== "once") {
    // The day for which a thing is planned is seldom the day on which it happens.
    const date = note.status === "ASSERTED" || recurrence === "day" ? dateOf(all) : undefined;
    if (date) traits.push(["date", `${date.earliest}/${date.latest}`]);
    else if (documentDate && recurrence === "often") traits.push(["reported", documentDate.slice(0, 7)]);
  }
  return {
    key: [note.kind, note.type, recurrence, ...[...new Set(parties)].sort()].join(" "),
    traits: writeTraits(traits),
  };
}

export function recurrenceOfKey(key: string): Recurrence {
  return key.split(" ")[2] as Recurrence;
}

/** What two arguments share if they are the same: an entity, a value or a title. A description is no such thing. */
export function identityOf({ entityId, date, money, type, name }: Filled): string | undefined {
  if (entityId) return entityId;
  if (date) return date.iso;
  if (money) return `${money.amount}${money.currency ?? ""}`;
  return ["JOB", "CRIME", "PENALTY"].includes(type) ? wordsOf(name) : undefined;
}

export function wordsOf(name: string): string {
  return withoutConnectives(foldName(name))
    .filter((word) => word !== "a" && word !== "an")
    .join("-");
}

interface Found {
  readonly recurrence: Recurrence;
  readonly parties: readonly string[];
  readonly traits: Trait[];
}

function ofRelation({ type: name }: StatementNote, all: readonly Filled[]): Found | null {
  const type = RELATION_TYPES_BY_NAME.get(name);
  if (!type) return null;
  const required = all.filter(({ role }) => type.required.includes(role));
  if (type.anyRequired) return ofOccasion(required, all);
  if (required.length === 0 || !required.every(identityOf)) return null;
  const parties = required.map((one) => `${one.role}=${identityOf(one)}`);
  const telling = type.distinguishedBy ?? [];
  const traits = all.flatMap((one): Trait[] => {
    const identity = telling.includes(one.role) && one.type !== "TIME" && identityOf(one);
    return identity ? [[one.money ? "sum" : "title", identity]] : [];
  });
  return { recurrence: telling.length === 0 ? "once" : telling.includes("amount") ? "often" : "rare", parties, traits };
}

function ofEvent({ type }: StatementNote, all: readonly Filled[]): Found | null {
  const identity = EVENT_IDENTITIES[type];
  const participants = all.filter(({ role }) => isParticipant(role));
  const subjects = all.filter(({ role, entityId }) => role === identity?.subject && entityId);
  // "Americans died" is about no one in particular.
  const national = subjects.some(({ role, type }) => type === "GPE" && role !== "Place" && role !== "Org");
  if (!identity || subjects.length === 0 || national) {
    const found = ofOccasion(participants, all);
    // One party says many things to another.
    return type === "Contact.Broadcast" && found?.recurrence !== "day" ? null : found;
  }
  const parties = subjects.map(({ entityId }) => entityId!);
  if (identity.recurs === "once") return { recurrence: "once", parties, traits: [] };
  const others = all.filter(
    ({ role }) => role !== identity.subject && (identifiesEvent(type, role) || role === "Prize"),
  );
  return { recurrence: identity.subject === "Place" ? "often" : "rare", parties, traits: roleTraits(others) };
}

/** For what happens again and again: two named parties, or a day and one party or place. */
function ofOccasion(participants: readonly Filled[], all: readonly Filled[]): Found | null {
  const named = participants.filter(({ entityId }) => entityId);
  const places = roleTraits(all.filter(({ role }) => role.toLowerCase() === "place")).map(([, id]): Trait => [
    "place",
    id,
  ]);
  if (new Set(named.map(({ entityId }) => entityId)).size > 1) {
    return { recurrence: "often", parties: named.map(({ role, entityId }) => `${role}=${entityId}`), traits: places };
  }
  const date = dateOf(all);
  if (date?.precision !== "DAY" || named.length + places.length === 0) return null;
  return { recurrence: "day", parties: [date.iso], traits: [...roleTraits(named), ...places] };
}

function roleTraits(all: readonly Filled[]): Trait[] {
  return all.flatMap(({ role, entityId }): Trait[] => (entityId ? [[`role-${role}`, entityId]] : []));
}

export const DATE_ROLES = ["date", "start", "Time"];

function dateOf(all: readonly Filled[]): ArgumentNote["date"] {
  return all.find(({ role, date }) => date && DATE_ROLES.includes(role))?.date;
}
