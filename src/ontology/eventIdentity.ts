import type { EntityType } from "./entityTypes.js";

/**
 * What tells one event of a type from another, across documents. An event of any other type, or with no named
 * subject, needs two named parties or a day.
 */
export interface EventIdentity {
  /** The role whose filler it is mainly about. */
  readonly subject: string;
  /** The only type of filler for which this holds. */
  readonly of?: EntityType;
  /**
   * `once`: it happens to its subject only once. `rare`: so seldom that the subject says which one is meant.
   * `serial`: a life has many, so something else must agree too. `often`: reports more than a month apart are of two.
   */
  readonly recurs: "once" | "rare" | "serial" | "often";
}

const once = (subject: string): EventIdentity => ({ subject, recurs: "once" });
const rare = (subject: string): EventIdentity => ({ subject, recurs: "rare" });
const serial = (subject: string): EventIdentity => ({ subject, recurs: "serial" });

export const EVENT_IDENTITIES: Readonly<Record<string, EventIdentity>> = {
  "Life.Be-Born": once("Person"),
  "Life.Die": once("Victim"),
  "Justice.Execute": once("Person"),
  "Business.Start-Org": once("Org"),
  "Business.End-Org": once("Org"),
  "Manufacture.Create": rare("Artifact"),
  "Life.Marry": rare("Person"),
  "Life.Divorce": rare("Person"),
  "Life.Injure": serial("Victim"),
  "Life.Award": serial("Recipient"),
  "Transaction.Transfer-Ownership": rare("Artifact"),
  "Business.Merge-Org": rare("Org"),
  "Business.Declare-Bankruptcy": rare("Org"),
  "Personnel.Start-Position": serial("Person"),
  "Personnel.End-Position": serial("Person"),
  "Personnel.Elect": serial("Person"),
  "Personnel.Nominate": serial("Person"),
  "Justice.Arrest-Jail": rare("Person"),
  "Justice.Release-Parole": rare("Person"),
  "Justice.Extradite": rare("Person"),
  "Justice.Trial-Hearing": rare("Defendant"),
  "Justice.Charge-Indict": rare("Defendant"),
  "Justice.Convict": rare("Defendant"),
  "Justice.Acquit": rare("Defendant"),
  "Justice.Pardon": rare("Defendant"),
  "Justice.Sentence": rare("Defendant"),
  "Justice.Fine": rare("Entity"),
  "Justice.Investigate": rare("Target"),
  "Disaster.Accident": rare("Entity"),
  "Disaster.Natural-Disaster": { subject: "Place", recurs: "often" },
  "Conflict.Attack": { ...serial("Target"), of: "PERSON" },
};
