/** The built-in roles that describe an event. The others hold its participants, who tell it from another of its type. */
export const CIRCUMSTANCES: ReadonlySet<string> = new Set(
  "Time Place Origin Destination Instrument Vehicle Price Money Position Crime Sentence".split(" "),
);

/** Participants who may be the same person: in a suicide, or a journey under one's own steam. */
export const REFLEXIVE: Readonly<Record<string, readonly string[]>> = {
  "Life.Die": ["Victim", "Agent"],
  "Life.Injure": ["Victim", "Agent"],
  "Movement.Transport": ["Artifact", "Agent"],
  "Justice.Appeal": ["Plaintiff", "Defendant"],
};

/** Events between equal parties, of which each mention may name only one. */
const MUTUAL = new Set(["Life.Marry", "Life.Divorce", "Business.Merge-Org", "Contact.Phone-Write", "Contact.Agree"]);

/** Participants of whom there are often many, so that two mentions of one event may well name different ones. */
export const CROWDS: Readonly<Record<string, readonly string[]>> = {
  "Contact.Broadcast": ["Audience"],
  "Contact.Meet": ["Entity"],
  "Conflict.Demonstrate": ["Entity"],
  "Disaster.Accident": ["Entity"],
  "Disaster.Natural-Disaster": ["Entity"],
  "Justice.Investigate": ["Agent"],
  "Movement.Transport": ["Artifact"],
  "Personnel.Elect": ["Entity"],
};

export function isMutual(eventType: string): boolean {
  return MUTUAL.has(eventType);
}
