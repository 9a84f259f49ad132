export const ENTITY_TYPES = {
  PERSON: "A person or a group of people.",
  ORGANIZATION: "A company, agency, court, team, party, school or armed force.",
  GPE: "A country, state or city.",
  LOCATION: "Any other place: a river, region or continent.",
  FACILITY: "A building, road, airport or plant.",
  VEHICLE: "A vehicle, ship, aircraft or spacecraft.",
  WEAPON: "A weapon.",
  OTHER: "Anything else: a product, work, award, law or named event.",
  TIME: "A date, time or range of dates.",
  MONEY: "A sum of money.",
  JOB: "A job title or profession.",
  CRIME: "A crime or charge.",
  PENALTY: "A penalty, such as a prison term.",
} as const;

export type EntityType = keyof typeof ENTITY_TYPES;

export const ALL_ENTITY_TYPES = Object.keys(ENTITY_TYPES) as readonly EntityType[];

/** The types that are values, and never become entities across documents. */
export const VALUE_TYPES: readonly EntityType[] = ["TIME", "MONEY", "JOB", "CRIME", "PENALTY"];
