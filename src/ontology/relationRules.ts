interface Rule {
  readonly relation: string;
  /** Whether it only adds to a relation that another rule has made. */
  readonly onlyAdds?: boolean;
  /** Where it lacks a required role, it may add to the one fitting relation within this many sentences. */
  readonly reach?: number;
}

export interface EventRule extends Rule {
  readonly event: string;
  /** From the relation's roles to the event's. */
  readonly roles: Readonly<Record<string, string>>;
  /**
   * `states`: the event's status is the relation's.
   * `ends`: the relation held, whatever the event's status, and is over if the event happened.
   * `follows`: the relation holds if the event happened.
   * `denies`: the relation that was in doubt is denied if the event happened.
   */
  readonly effect: "states" | "ends" | "follows" | "denies";
  /** Triggers that give the event another sense. */
  readonly except?: RegExp;
  /** The triggers to which the rule is confined. */
  readonly only?: RegExp;
}

export interface BinaryRule extends Rule {
  readonly binary: string;
  readonly head: string;
  readonly tail: string;
}

/** To the model, taking by force or by law is a transfer of ownership like any other. */
const TAKING =
  /\b(?:st(?:eal|ol)|theft|thie|rob|burgl|break-in|heist|loot|plunder|pillag|shoplift|hijack|carjack|embezzl|misappropriat|seiz|confiscat|impound|forfeit|expropriat|requisition|commandeer|nationali[sz]|repossess|foreclos|captur|recaptur|retook|retak|conque|annex|occup|overr[au]n|storm|raid)/i;

const OVERTURNING = /^(?:overturn|quash|vacat|revers|set aside|thr[eo]wn? out)/i;

const when = { date: "Time" };
const where = { place: "Place" };
const job = { person: "Person", organization: "Entity", position: "Position" };
const title = { person: "Person", position: "Position" };
const membership = { member: "Person", organization: "Entity" };
const verdict = { defendant: "Defendant", crime: "Crime", court: "Adjudicator" };

type Options = Partial<Pick<EventRule, "onlyAdds" | "reach" | "except" | "only">>;
const rule =
  (effect: EventRule["effect"]) =>
  (event: string, relation: string, roles: EventRule["roles"], options: Options = {}): EventRule => ({
    event,
    effect,
    relation,
    roles,
    ...options,
  });
const [states, ends, follows, denies] = [rule("states"), rule("ends"), rule("follows"), rule("denies")];

// prettier-ignore
export const EVENT_RULES: readonly EventRule[] = [
  states("Life.Marry", "marriage", { spouse: "Person", ...when, ...where }, { reach: 1 }),
  ends("Life.Divorce", "marriage", { spouse: "Person", divorce_date: "Time" }, { reach: 2 }),
  states("Life.Be-Born", "birth", { person: "Person", ...when, ...where }),
  states("Life.Die", "death", { person: "Victim", ...when, ...where }),
  states("Justice.Execute", "death", { person: "Person", ...when, ...where }),
  states("Life.Award", "award", { recipient: "Recipient", prize: "Prize", giver: "Giver", ...when }),
  states("Transaction.Transfer-Ownership", "acquisition",
    { buyer: "Buyer", acquired: "Artifact", seller: "Seller", price: "Price", ...when }, { except: TAKING, reach: 0 }),
  states("Transaction.Transfer-Ownership", "ownership",
    { owner: "Buyer", owned: "Artifact", start: "Time" }, { onlyAdds: true }),
  ends("Transaction.Transfer-Ownership", "ownership",
    { owner: "Seller", owned: "Artifact", end: "Time" }, { except: TAKING, onlyAdds: true }),
  states("Transaction.Transfer-Money", "payment",
    { giver: "Giver", recipient: "Recipient", amount: "Money", ...when }, { except: TAKING }),
  states("Business.Merge-Org", "merger", { party: "Org", ...when }),
  states("Business.Start-Org", "founding", { organization: "Org", founder: "Agent", ...when, ...where }),
  states("Personnel.Start-Position", "employment", { ...job, start: "Time" }, { reach: 0 }),
  states("Personnel.Elect", "employment", { ...job, start: "Time" }, { onlyAdds: true, reach: 0 }),
  ends("Personnel.End-Position", "employment", { ...job, end: "Time" }, { reach: 2 }),
  states("Personnel.Start-Position", "position", { ...title, start: "Time" }),
  states("Personnel.Elect", "position", { ...title, start: "Time" }),
  ends("Personnel.End-Position", "position", { ...title, end: "Time" }),
  states("Personnel.Start-Position", "member_of", { ...membership, start: "Time" }, { onlyAdds: true }),
  ends("Personnel.End-Position", "member_of", { ...membership, end: "Time" }, { onlyAdds: true }),
  states("Manufacture.Create", "creator", { work: "Artifact", creator: "Maker", ...when }, { onlyAdds: true }),
  states("Justice.Convict", "conviction", { ...verdict, ...when }),
  follows("Justice.Sentence", "conviction", { ...verdict, sentence: "Sentence", sentence_date: "Time" }),
  denies("Justice.Acquit", "conviction", { defendant: "Defendant" }, { onlyAdds: true, except: OVERTURNING }),
  ends("Justice.Acquit", "conviction", { defendant: "Defendant" }, { onlyAdds: true, only: OVERTURNING }),
  // A fine alone may be a civil penalty.
  follows("Justice.Fine", "conviction", { defendant: "Entity", fine: "Money" }, { onlyAdds: true }),
  states("Justice.Sue", "lawsuit",
    { plaintiff: "Plaintiff", defendant: "Defendant", court: "Adjudicator", ...where, ...when }),
  states("Conflict.Attack", "attack",
    { attacker: "Attacker", target: "Target", instrument: "Instrument", ...where, ...when }),
];

function binary(name: string, relation: string, head: string, tail: string, options: Options = {}): BinaryRule {
  return { binary: name, relation, head, tail, ...options };
}

export const BINARY_RULES: readonly BinaryRule[] = [
  binary("spouse", "marriage", "spouse", "spouse"),
  binary("partner", "partner", "partner", "partner"),
  binary("sibling", "sibling", "sibling", "sibling"),
  binary("relative", "relative", "relative", "relative"),
  binary("parent", "parenthood", "child", "parent"),
  binary("leader_of", "employment", "person", "organization"),
  binary("employer", "employment", "person", "organization"),
  binary("position", "employment", "person", "position", { reach: 0 }),
  binary("position", "position", "person", "position"),
  binary("member_of", "member_of", "member", "organization"),
  binary("educated_at", "education", "person", "institution"),
  binary("citizen_of", "citizen_of", "person", "country"),
  binary("lives_in", "lives_in", "person", "place"),
  binary("born_in", "birth", "person", "place"),
  binary("born_on", "birth", "person", "date"),
  binary("died_in", "death", "person", "place"),
  binary("died_on", "death", "person", "date"),
  binary("award", "award", "recipient", "prize"),
  binary("founder", "founding", "organization", "founder"),
  binary("founded_on", "founding", "organization", "date"),
  binary("based_in", "location", "located", "place"),
  binary("located_in", "location", "located", "place"),
  binary("owned_by", "ownership", "owned", "owner"),
  binary("part_of", "part_of", "part", "whole"),
  binary("creator", "creator", "work", "creator"),
];

/** A relation of the first type is left out where one of the second says all that it says. Applied in order. */
export const ABSORBED_BY: readonly (readonly [string, string])[] = [
  ["employment", "member_of"],
  ["position", "employment"],
];

/** The core relations whose status and end govern a Wikidata property between the same two entities. */
export const GOVERNED_PROPERTIES: Readonly<Record<string, readonly string[]>> = {
  marriage: ["P26"],
  birth: ["P19", "P569"],
  death: ["P20", "P570"],
  award: ["P166"],
  acquisition: ["P127", "P355", "P749"],
  ownership: ["P127", "P355", "P749"],
  founding: ["P112", "P571", "P740"],
  employment: ["P6", "P35", "P39", "P54", "P108", "P488"],
  position: ["P39"],
  member_of: ["P54", "P102", "P463"],
  creator: ["P50", "P170", "P176", "P178"],
};
