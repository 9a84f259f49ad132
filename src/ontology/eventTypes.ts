import type { EntityType } from "./entityTypes.js";
import { EVENT_IDENTITIES, type EventIdentity } from "./eventIdentity.js";
import { CIRCUMSTANCES } from "./eventRoles.js";

export interface EventRole {
  readonly name: string;
  /** Whether its filler tells one event from another, and does not just describe it. */
  readonly participant: boolean;
  /** The types of entity that may fill it. Without them, any may. */
  readonly types?: readonly EntityType[] | undefined;
}

export interface EventType {
  readonly name: string;
  readonly description: string;
  readonly roles: readonly EventRole[];
  readonly identity?: EventIdentity | undefined;
  /** The pack that defines it. */
  readonly pack?: string;
  /** Whether only an earlier version of its pack, or a dropped pack, has it. */
  readonly retired?: boolean;
}

/** The roles that every event takes. */
export const TIME_AND_PLACE: readonly string[] = ["Time", "Place"];

function eventType(name: string, own: readonly string[], description: string): EventType {
  const roles = [...own, ...TIME_AND_PLACE].map((role) => ({ name: role, participant: !CIRCUMSTANCES.has(role) }));
  return { name, description, roles, identity: EVENT_IDENTITIES[name] };
}

/** The 33 types of ACE 2005, then 7 more. */
export const EVENT_TYPES: readonly EventType[] = [
  eventType("Life.Be-Born", ["Person"], "A birth."),
  eventType("Life.Marry", ["Person"], "A wedding."),
  eventType("Life.Divorce", ["Person"], "A divorce."),
  eventType("Life.Injure", ["Victim", "Agent", "Instrument"], "Someone is physically hurt."),
  eventType("Life.Die", ["Victim", "Agent", "Instrument"], "Someone dies or is killed."),
  eventType(
    "Movement.Transport",
    ["Artifact", "Agent", "Vehicle", "Origin", "Destination"],
    "People or things travel or are moved.",
  ),
  eventType(
    "Transaction.Transfer-Ownership",
    ["Buyer", "Seller", "Artifact", "Price"],
    "Something is bought, sold, seized or stolen.",
  ),
  eventType("Transaction.Transfer-Money", ["Giver", "Recipient", "Money"], "Money is paid, lent, given or invested."),
  eventType("Business.Start-Org", ["Agent", "Org"], "An organisation is founded or spun off."),
  eventType("Business.Merge-Org", ["Org"], "Organisations merge."),
  eventType("Business.Declare-Bankruptcy", ["Org"], "An organisation goes bankrupt."),
  eventType("Business.End-Org", ["Org"], "An organisation closes."),
  eventType("Conflict.Attack", ["Attacker", "Target", "Instrument"], "Physical violence, a battle or a war."),
  eventType("Conflict.Demonstrate", ["Entity"], "A protest, strike, riot or rally."),
  eventType("Contact.Meet", ["Entity"], "Parties meet face to face."),
  eventType("Contact.Phone-Write", ["Entity"], "A call, letter or e-mail between parties."),
  eventType("Personnel.Start-Position", ["Person", "Entity", "Position"], "Someone is hired or appointed, or joins."),
  eventType("Personnel.End-Position", ["Person", "Entity", "Position"], "Someone resigns, retires or is dismissed."),
  eventType("Personnel.Elect", ["Person", "Entity", "Position"], "Someone is elected to an office."),
  eventType("Personnel.Nominate", ["Person", "Agent", "Position"], "Someone is nominated for an office."),
  eventType("Justice.Arrest-Jail", ["Person", "Agent", "Crime"], "Someone is arrested or jailed."),
  eventType("Justice.Execute", ["Person", "Agent", "Crime"], "A death sentence is carried out."),
  eventType("Justice.Release-Parole", ["Person", "Entity", "Crime"], "Someone is released from custody."),
  eventType("Justice.Trial-Hearing", ["Defendant", "Prosecutor", "Adjudicator", "Crime"], "A trial or hearing."),
  eventType(
    "Justice.Charge-Indict",
    ["Defendant", "Prosecutor", "Adjudicator", "Crime"],
    "Someone is charged, indicted or impeached.",
  ),
  eventType("Justice.Sue", ["Plaintiff", "Defendant", "Adjudicator", "Crime"], "A civil action."),
  eventType("Justice.Appeal", ["Plaintiff", "Defendant", "Adjudicator", "Crime"], "An appeal against a ruling."),
  eventType("Justice.Convict", ["Defendant", "Adjudicator", "Crime"], "Someone is found guilty or pleads guilty."),
  eventType(
    "Justice.Acquit",
    ["Defendant", "Adjudicator", "Crime"],
    "Someone is acquitted, or a conviction is overturned.",
  ),
  eventType("Justice.Pardon", ["Defendant", "Adjudicator", "Crime"], "A pardon or commutation."),
  eventType("Justice.Sentence", ["Defendant", "Adjudicator", "Crime", "Sentence"], "Someone is sentenced."),
  eventType("Justice.Fine", ["Entity", "Adjudicator", "Money", "Crime"], "A fine, penalty or order of restitution."),
  eventType("Justice.Extradite", ["Person", "Agent", "Origin", "Destination", "Crime"], "Someone is extradited."),
  eventType("Contact.Broadcast", ["Speaker", "Audience"], "A one-way statement: saying, announcing, denying."),
  eventType("Justice.Investigate", ["Agent", "Target", "Crime"], "An inquiry by police or a regulator."),
  eventType("Contact.Agree", ["Entity"], "Parties reach a treaty, contract or settlement."),
  eventType("Manufacture.Create", ["Maker", "Artifact"], "A product or work is made, published or launched."),
  eventType("Life.Award", ["Recipient", "Prize", "Giver"], "A prize, medal or honour is given."),
  eventType("Disaster.Accident", ["Entity"], "A crash, sinking, fire or collapse."),
  eventType("Disaster.Natural-Disaster", ["Entity"], "An earthquake, flood, storm, eruption or wildfire."),
];
