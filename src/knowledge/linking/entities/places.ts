import { CONTINENT_NAMES, COUNTRY_NAMES, FORMER_COUNTRY_NAMES, REGION_COUNTRIES } from "../../../ontology/countries.js";
import { foldName, withoutConnectives } from "./foldName.js";

export interface KnownPlace {
  readonly name: string;
  readonly key: string;
  /** The key of the country that it is or lies in. A continent has none. */
  readonly country: string | null;
  readonly former: boolean;
}

const keyOf = (name: string): string => withoutConnectives(foldName(name)).join("");

/** From the key of a state or province to that of its country. */
export const REGIONS: ReadonlyMap<string, string> = new Map(
  REGION_COUNTRIES.map(([region, country]) => [keyOf(region), keyOf(country)]),
);

function entries(names: readonly string[], isCountry: boolean, former = false): [string, KnownPlace][] {
  const [name, key] = [names[0]!, keyOf(names[0]!)];
  const inKingdom = REGIONS.get(key) === "unitedkingdom";
  const place = { name, key, former, country: !isCountry ? null : inKingdom ? "unitedkingdom" : key };
  return names.map((other) => [keyOf(other), place]);
}

const KNOWN = new Map([
  ...COUNTRY_NAMES.flatMap((names) => entries(names, true)),
  ...FORMER_COUNTRY_NAMES.flatMap((names) => entries(names, true, true)),
  ...CONTINENT_NAMES.flatMap((names) => entries(names, false)),
]);

/** The country or continent of a name, an adjective, or a people ("the Germans"). */
export function knownPlace(words: readonly string[]): KnownPlace | undefined {
  const key = withoutConnectives(words).join("");
  return KNOWN.get(key) ?? KNOWN.get(key.replace(/(?<=an|i)s$/, ""));
}
