import type { Ontology } from "../../../ontology/ontology.js";
import { isWhole } from "../../../ontology/relationType.js";
import { bestOf } from "../../../text/bestOf.js";
import { foldName, withoutConnectives } from "../entities/foldName.js";
import { knownPlace, REGIONS } from "../entities/places.js";
import { type Profile, type Trait, writeTraits } from "../profile.js";
import type { ArgumentNote, StatementNote } from "./statementNotes.js";
import { type Recurrence, timeTraits, type Timing, timingOf } from "./statementTiming.js";

export interface Filled extends ArgumentNote {
  readonly entityId: string | undefined;
}

/** Null where a statement names too little to be matched with any other. */
export function statementProfile(
  ontology: Ontology,
  note: StatementNote,
  all: readonly Filled[],
  documentDate: string | null,
): Profile | null {
  const timing = timingOf(note, all, documentDate);
  const found =
    note.kind === "relation" ? ofRelation(ontology, note, all, timing) : ofEvent(ontology, note, all, timing);
  if (!found) return null;
  const { recurrence, parties } = found;
  const traits = [...found.traits, ...timeTraits(recurrence, timing)];
  if (recurrence === "serial" && traits.length === 0) return null;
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

function ofRelation(ontology: Ontology, note: StatementNote, all: readonly Filled[], timing: Timing): Found | null {
  const type = ontology.relationTypeOf(note);
  if (!type || (type.pack && !isWhole(type, note))) return null;
  const required = all.filter(({ role }) => type.required.includes(role));
  if (type.anyRequired) return ofOccasion(required, all, timing);
  if (required.length === 0 || !required.every(identityOf)) return null;
  const parties = required.map((one) => `${one.role}=${identityOf(one)}`);
  const telling = type.distinguishedBy ?? [];
  const traits = all.flatMap((one): Trait[] => {
    if (!telling.includes(one.role) || one.type === "TIME") return [];
    if (one.entityId) return roleTraits([one]);
    // A recall of kettles is not one of toasters, though neither has a name.
    const identity = identityOf(one) ?? (type.pack && wordsOf(one.name));
    return identity ? [[one.money ? "sum" : "title", identity]] : [];
  });
  return { recurrence: telling.length === 0 ? "once" : telling.includes("amount") ? "often" : "rare", parties, traits };
}

function ofEvent(ontology: Ontology, note: StatementNote, all: readonly Filled[], timing: Timing): Found | null {
  const { type } = note;
  const participants = all.filter(({ role }) => ontology.isParticipant(type, role));
  // One party says many things to another.
  if (type === "Contact.Broadcast") {
    const found = timing.day && ofOccasion(participants, [], timing);
    return found && found.recurrence === "day" ? found : null;
  }
  const { identity, roles } = ontology.eventTypeOf(note) ?? {};
  const subjects = all.filter(
    (one) => one.role === identity?.subject && one.entityId && one.type === (identity.of ?? one.type),
  );
  // "Americans died" is about no one in particular, unless a pack says that the role is a country's.
  const takesCountries = roles?.find(({ name }) => name === identity?.subject)?.types?.includes("GPE");
  const national =
    !takesCountries && subjects.some(({ role, type }) => type === "GPE" && role !== "Place" && role !== "Org");
  if (!identity || subjects.length === 0 || national) return ofOccasion(participants, all, timing);

  const { subject, recurs: recurrence } = identity;
  const parties = subjects.map(({ entityId }) => entityId!);
  // Reports of one killing name more or fewer of the dead, and any one of them says which it is.
  if (recurrence === "once") return { recurrence, parties: parties.sort().slice(0, 1), traits: [] };
  if (subject === "Place" && !subjects.some(isLocal) && !timing.date && !timing.reported) return null;
  const traits = roleTraits(
    all.filter(({ role }) => role !== subject && (ontology.identifiesEvent(type, role) || role === "Prize")),
  );
  const places = placesIn(all).filter(({ entityId }) => !parties.includes(entityId!));
  if (type === "Disaster.Accident") traits.push(...placeTraits(places));
  if (recurrence === "serial") traits.push(...placeTraits(places.filter(isLocal)), ...titleTraits(all));
  return { recurrence, parties, traits };
}

/** For what happens again and again: two named parties, or a day and one party or place. */
function ofOccasion(participants: readonly Filled[], all: readonly Filled[], timing: Timing): Found | null {
  const named = participants.filter(({ entityId }) => entityId);
  const places = placesIn(all);
  const parties = named.map(({ role, entityId }) => `${role}=${entityId}`);
  if (new Set(named.map(({ entityId }) => entityId)).size > 1)
    return { recurrence: "often", parties, traits: placeTraits(places) };

  const local = places.filter(isLocal);
  // A town sees many such events in a few days, but not at one building or with one party.
  const marks = [...roleTraits(named), ...placeTraits(local.filter(({ type }) => type === "FACILITY"))];
  const day = timing.day ?? (local.length > 0 && marks.length > 0 ? timing.fresh : undefined);
  const anchor = local.length > 0 ? bestOf(local, ({ confidence }) => [confidence]).entityId : parties[0];
  if (!day || !anchor) return null;
  const traits = [...marks, ...placeTraits(local.length > 0 ? [] : places)];
  return { recurrence: "day", parties: [anchor, day.slice(0, 7)], traits };
}

function placesIn(all: readonly Filled[]): Filled[] {
  return all.filter(({ role, entityId }) => role.toLowerCase() === "place" && entityId);
}

/** Too much happens in a country or a state for it to join two events, and it holds the towns that others name. */
function isLocal({ name }: Filled): boolean {
  const words = foldName(name);
  return !knownPlace(words) && !REGIONS.has(withoutConnectives(words).join(""));
}

function placeTraits(places: readonly Filled[]): Trait[] {
  return places.map((place) => [isLocal(place) ? "place" : "area", place.entityId!]);
}

function titleTraits(all: readonly Filled[]): Trait[] {
  const titles = all.filter(({ role, entityId }) => (role === "Position" || role === "Prize") && !entityId);
  return titles.flatMap(({ name }): Trait[] => (wordsOf(name) ? [["title", wordsOf(name)]] : []));
}

function roleTraits(all: readonly Filled[]): Trait[] {
  return all.flatMap(({ role, entityId }): Trait[] => (entityId ? [[`role-${role}`, entityId]] : []));
}
