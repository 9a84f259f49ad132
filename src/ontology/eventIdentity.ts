/**
 * What tells one event of a type from another, across documents.
 * `subject`: the role whose filler it is mainly about. `once`: it happens to its subject only once. `rare`: seldom
 * twice in a year. An event of any other type, or with no named subject, needs two named parties or a day.
 */
export interface EventIdentity {
  readonly subject: string;
  readonly recurs: "once" | "rare";
}

const once = (subject: string): EventIdentity => ({ subject, recurs: "once" });
const rare = (subject: string): EventIdentity => ({ subject, recurs: "rare" });

export const EVENT_IDENTITIES: Readonly<Record<string, EventIdentity>> = {
  "Life.Be-Born": once("Person"),
  "Life.Die": once("Victim"),
  "Justice.Execute": once("Person"),
  "Business.Start-Org": once("Org"),
  "Business.End-Org": once("Org"),
  "Manufacture.Create": rare("Artifact"),
  "Life.Marry": rare("Person"),
  "Life.Divorce": rare("Person"),
  "Life.Injure": rare("Victim"),
  "Life.Award": rare("Recipient"),
  "Transaction.Transfer-Ownership": rare("Artifact"),
  "Business.Merge-Org": rare("Org"),
  "Business.Declare-Bankruptcy": rare("Org"),
  "Personnel.Start-Position": rare("Person"),
  "Personnel.End-Position": rare("Person"),
  "Personnel.Elect": rare("Person"),
  "Personnel.Nominate": rare("Person"),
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
  "Disaster.Natural-Disaster": rare("Place"),
};
