import { ALL_ENTITY_TYPES, type EntityType } from "./entityTypes.js";
import type { RelationType, Role } from "./relationType.js";
import { WIKIDATA_PROPERTIES } from "./wikidataProperties.js";

const PERSON: EntityType[] = ["PERSON"];
const BODY: EntityType[] = ["ORGANIZATION", "GPE"];
const ACTOR: EntityType[] = ["PERSON", ...BODY];
const PLACE: EntityType[] = ["GPE", "LOCATION", "FACILITY"];
const THING: EntityType[] = ["FACILITY", "VEHICLE", "WEAPON", "OTHER"];

const one = (name: string, types: readonly EntityType[]): Role => ({ name, types });
const many = (name: string, types: readonly EntityType[]): Role => ({ name, types, many: true });
const time = (name: string): Role => one(name, ["TIME"]);
const person = one("person", PERSON);
const date = time("date");
const place = many("place", PLACE);
const startAndEnd = [time("start"), time("end")];
const period = ["start", "end"] as const;

export const CORE_RELATION_TYPES: readonly RelationType[] = [
  {
    name: "marriage",
    description: "Two people are or were married.",
    required: ["spouse", "spouse"],
    period: ["date", "divorce_date"],
    roles: [one("spouse", PERSON), date, place, time("divorce_date")],
  },
  {
    name: "parenthood",
    description: "One person is another's parent.",
    required: ["parent", "child"],
    roles: [one("parent", PERSON), one("child", PERSON)],
  },
  {
    name: "sibling",
    description: "Two people are siblings.",
    required: ["sibling", "sibling"],
    roles: [one("sibling", PERSON)],
  },
  {
    name: "partner",
    description: "Two people are dating or engaged.",
    required: ["partner", "partner"],
    roles: [one("partner", PERSON)],
  },
  {
    name: "relative",
    description: "Two people are kin, other than as spouses, siblings or parent and child.",
    required: ["relative", "relative"],
    roles: [one("relative", PERSON)],
  },
  {
    name: "birth",
    description: "When or where a person was born.",
    required: ["person"],
    once: true,
    roles: [person, date, place],
  },
  { name: "death", description: "A person died.", required: ["person"], once: true, roles: [person, date, place] },
  {
    name: "education",
    description: "A person studied at an institution.",
    required: ["person", "institution"],
    roles: [person, one("institution", ["ORGANIZATION", "FACILITY"])],
  },
  {
    name: "award",
    description: "Someone won a prize or honour.",
    required: ["recipient", "prize"],
    distinguishedBy: ["date"],
    roles: [one("recipient", [...ACTOR, "OTHER"]), one("prize", ["OTHER", "JOB", "MONEY"]), many("giver", ACTOR), date],
  },
  {
    name: "acquisition",
    description: "Someone bought an organisation or a named facility.",
    required: ["buyer", "acquired"],
    roles: [
      one("buyer", ACTOR),
      { ...one("acquired", ["ORGANIZATION", "FACILITY"]), namedTypes: ["FACILITY"] },
      many("seller", ACTOR),
      one("price", ["MONEY"]),
      date,
    ],
  },
  {
    name: "merger",
    description: "Two or more organisations merged.",
    required: ["party", "party"],
    roles: [many("party", BODY), date],
  },
  {
    name: "payment",
    description: "Money was paid, lent, given or invested.",
    required: ["giver", "recipient"],
    distinguishedBy: ["amount", "date"],
    roles: [one("giver", ACTOR), one("recipient", ACTOR), many("amount", ["MONEY"]), date],
  },
  {
    name: "ownership",
    description: "Someone owns or owned an organisation or a thing.",
    required: ["owner", "owned"],
    roles: [one("owner", ACTOR), one("owned", ["ORGANIZATION", ...THING]), ...startAndEnd],
    period,
  },
  {
    name: "location",
    description: "An organisation is based in a place, or one place lies in another.",
    required: ["located", "place"],
    roles: [one("located", ["ORGANIZATION", ...PLACE]), one("place", PLACE)],
  },
  {
    name: "founding",
    description: "An organisation was founded.",
    required: ["organization"],
    once: true,
    roles: [one("organization", BODY), many("founder", ACTOR), date, place],
  },
  {
    name: "employment",
    description: "A person works or worked for an organisation or a state, or heads it.",
    required: ["person", "organization"],
    roles: [person, one("organization", BODY), many("position", ["JOB"]), ...startAndEnd],
    distinguishedBy: ["position", "start"],
    period,
  },
  {
    name: "position",
    description: "A person has a job title or profession that the text ties to no organisation.",
    required: ["person", "position"],
    roles: [person, one("position", ["JOB"]), ...startAndEnd],
    period,
  },
  {
    name: "member_of",
    description: "Someone belongs to a party, team, band, legislature or alliance.",
    required: ["member", "organization"],
    roles: [one("member", ACTOR), one("organization", BODY), ...startAndEnd],
    period,
  },
  {
    name: "citizen_of",
    description: "A person's nationality.",
    required: ["person", "country"],
    roles: [person, one("country", PLACE)],
  },
  {
    name: "lives_in",
    description: "A person lives or lived in a place.",
    required: ["person", "place"],
    roles: [person, one("place", PLACE)],
  },
  {
    name: "part_of",
    description: "An organisation is a unit or agency of another, or of a state.",
    required: ["part", "whole"],
    roles: [one("part", ["ORGANIZATION"]), one("whole", BODY)],
  },
  {
    name: "creator",
    description: "Someone made a work, product, vehicle or building.",
    required: ["work", "creator"],
    roles: [one("work", THING), one("creator", ACTOR), date],
  },
  {
    name: "conviction",
    description: "Someone was found guilty, pleaded guilty or was sentenced.",
    required: ["defendant"],
    distinguishedBy: ["date"],
    roles: [
      one("defendant", ACTOR),
      many("crime", ["CRIME"]),
      many("court", ACTOR),
      many("sentence", ["PENALTY"]),
      many("fine", ["MONEY"]),
      date,
      time("sentence_date"),
    ],
  },
  {
    name: "lawsuit",
    description: "One party sued another.",
    required: ["plaintiff", "defendant"],
    roles: [one("plaintiff", ACTOR), one("defendant", ACTOR), many("court", ACTOR), place, date],
  },
  {
    name: "attack",
    description: "Physical violence with a known attacker or target.",
    required: ["attacker", "target"],
    anyRequired: true,
    distinguishedBy: ["date", "place", "instrument"],
    roles: [
      many("attacker", [...ACTOR, "VEHICLE"]),
      many("target", [...ACTOR, "LOCATION", ...THING]),
      many("instrument", ["WEAPON", "VEHICLE", "OTHER"]),
      place,
      date,
    ],
  },
];

export const WIKIDATA_RELATION_TYPES: readonly RelationType[] = Object.entries(WIKIDATA_PROPERTIES).map(
  ([property, label]) => ({
    name: property,
    description: `Wikidata: ${label}.`,
    wikidata: property,
    required: ["subject", "object"],
    roles: [one("subject", ALL_ENTITY_TYPES), one("object", ALL_ENTITY_TYPES)],
  }),
);

export const RELATION_TYPES: readonly RelationType[] = [...CORE_RELATION_TYPES, ...WIKIDATA_RELATION_TYPES];
