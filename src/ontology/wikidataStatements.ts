import type { EntityType } from "./entityTypes.js";
import { WIKIDATA_RELATION_TYPES } from "./relationTypes.js";

export const END_TIME = "P582";
/** The properties whose value is a date. */
export const TIME_PROPERTIES: ReadonlySet<string> = new Set("P569 P570 P571 P576 P577 P580 P582 P585".split(" "));

/** How Wikidata would say a part of a relation. */
export interface WikidataStatement {
  /** A role, or null where Wikidata would have an item for the occurrence itself. */
  readonly subject: string | null;
  readonly property: string;
  readonly object: string;
  /** From roles to the properties that qualify the statement. */
  readonly qualifiers?: Readonly<Record<string, string>>;
  /** Where the property depends on what is related. A description has no type. */
  readonly when?: (subject: EntityType | undefined, object: EntityType | undefined) => boolean;
  /** Whether the relation shows only that it once held. */
  readonly past?: boolean;
}

function says(
  subject: string | null,
  property: string,
  object: string,
  qualifiers: WikidataStatement["qualifiers"] = {},
): WikidataStatement {
  return { subject, property, object, qualifiers };
}

function each(subject: string | null, properties: Readonly<Record<string, string>>): WikidataStatement[] {
  return Object.entries(properties).map(([role, property]) => says(subject, property, role));
}

const period = { start: "P580", end: END_TIME };

const CORE: Readonly<Record<string, readonly WikidataStatement[]>> = {
  marriage: [says("spouse", "P26", "spouse", { date: "P580", divorce_date: END_TIME, place: "P2842" })],
  parenthood: [says("parent", "P40", "child"), says("child", "P8810", "parent")],
  sibling: [says("sibling", "P3373", "sibling")],
  partner: [says("partner", "P451", "partner")],
  relative: [says("relative", "P1038", "relative")],
  birth: each("person", { date: "P569", place: "P19" }),
  death: each("person", { date: "P570", place: "P20" }),
  education: [says("person", "P69", "institution")],
  award: [says("recipient", "P166", "prize", { giver: "P1027", date: "P585" })],
  // The buyer may have sold it since.
  acquisition: [{ ...says("acquired", "P127", "buyer", { date: "P580", price: "P2284" }), past: true }],
  merger: each(null, { party: "P710", date: "P585" }),
  payment: each(null, { giver: "P710", recipient: "P710", date: "P585" }),
  ownership: [says("owned", "P127", "owner", period)],
  location: [
    { ...says("located", "P159", "place"), when: (located) => located === "ORGANIZATION" },
    { ...says("located", "P131", "place"), when: (located, place) => inDistrict(located, place) },
    {
      ...says("located", "P276", "place"),
      when: (located, place) => located !== "ORGANIZATION" && !inDistrict(located, place),
    },
  ],
  founding: each("organization", { founder: "P112", date: "P571", place: "P740" }),
  employment: [says("person", "P108", "organization", { position: "P39", ...period })],
  position: [says("person", "P106", "position", period)],
  member_of: [says("member", "P463", "organization", period)],
  citizen_of: [says("person", "P27", "country")],
  lives_in: [says("person", "P551", "place")],
  part_of: [says("part", "P361", "whole")],
  creator: [says("work", "P170", "creator", { date: "P585" })],
  conviction: [
    says("defendant", "P1399", "crime", { court: "P4884", date: "P585" }),
    says("defendant", "P1596", "sentence", { sentence_date: "P585" }),
    says("defendant", "P1596", "fine", { sentence_date: "P585" }),
  ],
  lawsuit: each(null, { plaintiff: "P1620", defendant: "P1591", court: "P4884", place: "P276", date: "P585" }),
  attack: each(null, { attacker: "P8031", target: "P533", instrument: "P520", place: "P276", date: "P585" }),
};

function inDistrict(located: EntityType | undefined, place: EntityType | undefined): boolean {
  return located !== undefined && located !== "ORGANIZATION" && place === "GPE";
}

/** By relation type. */
export const WIKIDATA_STATEMENTS: ReadonlyMap<string, readonly WikidataStatement[]> = new Map([
  ...Object.entries(CORE),
  ...WIKIDATA_RELATION_TYPES.map(({ name }) => [name, [says("subject", name, "object")]] as const),
]);
