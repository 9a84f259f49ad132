import { KINDRED_OCCUPATIONS, type Occupation } from "../../../ontology/occupations.js";
import type { Likeness } from "../clusters.js";
import { agreeOn, type Traits } from "../profile.js";
import { classOfKey } from "./parseName.js";

/** How much disagreement a shared full name outweighs. */
const SAME_NAME = 1.5;
/** With more, one is shared by chance. */
const MOST_AFFILIATIONS = 12;

const withinAYear = (a: string, b: string): boolean => Math.abs(Number(a) - Number(b)) <= 1;
const abbreviates = (a: string, b: string): boolean => a.startsWith(b.slice(0, 4)) || b.startsWith(a.slice(0, 4));
const areKindred = (a: string, b: string): boolean =>
  KINDRED_OCCUPATIONS.some((walks) => walks.includes(a as Occupation) && walks.includes(b as Occupation));

function personAffinity(a: Traits, b: Traits): number {
  const weigh = (agreed: boolean | undefined, pro: number, contra: number): number =>
    agreed === undefined ? 0 : agreed ? pro : -contra;
  const outlived = (x: Traits, y: Traits): boolean =>
    x.get("birth")?.every((born) => y.get("death")?.every((died) => born > died)) ?? false;
  if (outlived(a, b) || outlived(b, a)) return -Infinity;
  return (
    SAME_NAME +
    weigh(agreeOn("birth", a, b, withinAYear), 3, Infinity) +
    weigh(agreeOn("death", a, b, withinAYear), 3, Infinity) +
    weigh(agreeOn("middle", a, b, abbreviates), 3, Infinity) +
    weigh(agreeOn("generation", a, b), 3, Infinity) +
    weigh(agreeOn("realm", a, b), 3, 2) +
    weigh(agreeOn("gender", a, b), 0, 2) +
    weigh(agreeOn("walk", a, b), 1, agreeOn("walk", a, b, areKindred) ? 0.5 : 2) +
    weigh(agreeOn("country", a, b), 0.25, 1) +
    weigh(agreeOn("affiliation", a, b), (b.get("affiliation")?.length ?? 0) > MOST_AFFILIATIONS ? 0 : 2, 0.75)
  );
}

function homeAffinity(a: Traits, b: Traits): number {
  return agreeOn("country", a, b) === false || agreeOn("region", a, b) === false ? -1 : 0;
}

const PERSON: Likeness = {
  affinity: personAffinity,
  telling: ["birth", "death", "middle", "generation", "realm", "walk", "affiliation", "country", "gender"],
  dominance: 2,
};
/** A town that is named with no more said is nearly always the best known one. */
const PLACE: Likeness = { affinity: homeAffinity, telling: ["country", "region"], dominance: 0.5 };
const OTHER: Likeness = { ...PLACE, dominance: 3 };

export function entityLikeness(key: string): Likeness {
  const nameClass = classOfKey(key);
  return nameClass === "person" ? PERSON : nameClass === "place" ? PLACE : OTHER;
}
