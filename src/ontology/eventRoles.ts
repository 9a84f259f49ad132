import { EVENT_TYPES } from "./eventTypes.js";

const ROLES_BY_TYPE = new Map(EVENT_TYPES.map(({ name, roles }) => [name, new Set(roles)]));

/** Roles that describe an event. The others hold its participants, who tell it from another of its type. */
const CIRCUMSTANCES = new Set(
  "Time Place Origin Destination Instrument Vehicle Price Money Position Crime Sentence".split(" "),
);

/** Participants who may be the same person: in a suicide, or a journey under one's own steam. */
const REFLEXIVE: Readonly<Record<string, readonly string[]>> = {
  "Life.Die": ["Victim", "Agent"],
  "Life.Injure": ["Victim", "Agent"],
  "Movement.Transport": ["Artifact", "Agent"],
  "Justice.Appeal": ["Plaintiff", "Defendant"],
};

/** Events between equal parties, of which each mention may name only one. */
const MUTUAL = new Set(["Life.Marry", "Life.Divorce", "Business.Merge-Org", "Contact.Phone-Write", "Contact.Agree"]);

/** Participants of whom there are often many, so that two mentions of one event may well name different ones. */
const CROWDS: Readonly<Record<string, readonly string[]>> = {
  "Contact.Broadcast": ["Audience"],
  "Contact.Meet": ["Entity"],
  "Conflict.Demonstrate": ["Entity"],
  "Disaster.Accident": ["Entity"],
  "Disaster.Natural-Disaster": ["Entity"],
  "Justice.Investigate": ["Agent"],
  "Movement.Transport": ["Artifact"],
  "Personnel.Elect": ["Entity"],
};

export function takesRole(eventType: string, role: string): boolean {
  return ROLES_BY_TYPE.get(eventType)?.has(role) ?? false;
}

export function isParticipant(role: string): boolean {
  return !CIRCUMSTANCES.has(role);
}

/** Whether different names in a role mark different events. */
export function identifiesEvent(eventType: string, role: string): boolean {
  return isParticipant(role) && !CROWDS[eventType]?.includes(role);
}

export function isMutual(eventType: string): boolean {
  return MUTUAL.has(eventType);
}

/** Whether one entity cannot fill both roles of an event, as with Buyer and Seller. */
export function areOpposed(eventType: string, a: string, b: string): boolean {
  const reflexive = REFLEXIVE[eventType];
  return a !== b && isParticipant(a) && isParticipant(b) && !(reflexive?.includes(a) && reflexive.includes(b));
}
