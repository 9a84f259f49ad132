import type { EntityType } from "../../../ontology/entityTypes.js";
import {
  AMERICAN_SPELLINGS,
  BODY_WORDS,
  HONORIFICS,
  LEGAL_SUFFIXES,
  LOCAL_BODIES,
  NATIONAL_BODIES,
  NATIONAL_WORDS,
  PARTY_WORDS,
  RANKS,
  SURNAME_PARTICLES,
} from "../../../ontology/nameVocabulary.js";
import type { Trait } from "../profile.js";
import { foldName, withoutConnectives } from "./foldName.js";
import { type KnownPlace, knownPlace } from "./places.js";

/** Names of different classes never link. The model often confuses the types within one. */
export type NameClass = "person" | "organization" | "institution" | "place" | "thing";

const CLASSES: Partial<Record<EntityType, NameClass>> = {
  PERSON: "person",
  ORGANIZATION: "organization",
  FACILITY: "organization",
  GPE: "place",
  LOCATION: "place",
  VEHICLE: "thing",
  WEAPON: "thing",
  OTHER: "thing",
};

const POSSESSIVE = /['’]s$/;
const LONGEST_NAME = 300;
const ORDINALS = new Map(Object.entries({ first: "i", second: "ii", third: "iii", fourth: "iv", fifth: "v" }));
export const NUMERAL = /^(?=[ivx])x{0,2}(?:ix|iv|v?i{0,3})$/;

export interface Name {
  readonly spelling: string;
  /** The class, and the letters that every spelling of the name shares. */
  readonly key: string;
  readonly nameClass: NameClass;
  readonly words: readonly string[];
  /** What the rest of the name says: a middle name, a country. */
  readonly traits: readonly Trait[];
  /** Whether it cannot link by itself: a surname, "the Senate". */
  readonly bare: boolean;
  readonly place?: KnownPlace | undefined;
}

/** Null where the type has no entities, or the name has no letters or digits, or is too long to be one. */
export function parseName(spelling: string, type: EntityType): Name | null {
  const nameClass = CLASSES[type];
  if (spelling.length > LONGEST_NAME) return null;
  const words = foldName(
    nameClass === "person"
      ? plainPersonName(spelling)
      : nameClass === "place"
        ? spelling.replace(POSSESSIVE, "")
        : spelling,
  );
  if (!nameClass || words.length === 0) return null;
  if (nameClass === "person") return personName(spelling, words);
  if (nameClass === "organization") return organizationName(spelling, words);
  if (nameClass === "thing")
    return thingName(spelling, withoutConnectives(words).length > 0 ? withoutConnectives(words) : words);
  const place = knownPlace(words);
  return {
    ...nameOf(spelling, nameClass, place ? [place.key] : words.map((word) => (word === "saint" ? "st" : word))),
    place,
  };
}

export function classOfKey(key: string): string {
  return key.slice(0, key.indexOf(":"));
}

function nameOf(
  spelling: string,
  nameClass: NameClass,
  all: readonly string[],
  traits: Trait[] = [],
  bare = false,
): Name {
  const telling = withoutConnectives(all);
  const words = telling.length > 0 ? telling : all;
  return { spelling, nameClass, words, traits, bare, key: `${nameClass}:${words.join("")}` };
}

/** The Second World War is World War II, and the Academy Awards are the Academy Award. */
function thingName(spelling: string, all: readonly string[]): Name {
  const numeral = all.length > 2 ? ORDINALS.get(all[0]!) : undefined;
  const words = numeral ? [...all.slice(1), numeral] : all;
  const name = nameOf(spelling, "thing", words);
  return words.length > 1 ? { ...name, key: name.key.replace(/(?<=[a-z]{3}[^s])s$/, "") } : name;
}

/** Without a nickname in quotes, or letters after the name. */
function plainPersonName(spelling: string): string {
  const plain = spelling.replace(POSSESSIVE, "").replace(/ ["“('‘][^"”)'’]+["”)'’](?= )/, "");
  const honours = /\p{Ll}.* .*\p{Ll}/u.test(plain) ? /(?:,? (?![IVX]+\b)\p{Lu}{2,5})+$/u : /$/;
  return plain.replace(honours, "").replace(/\./g, " ");
}

function personName(spelling: string, all: readonly string[]): Name {
  const words = [...all];
  const traits: Trait[] = [];
  while (words.length > 1 && (words[0] === "the" || HONORIFICS.has(words[0]!))) words.shift();
  if (words.length > 2 && RANKS.has(words[0]!)) words.shift();
  if (words.length > 1 && /^[js]r$/.test(words.at(-1)!)) traits.push(["generation", words.pop()!]);
  // A leading initial is the name that its bearer does not go by.
  if (words.length === 3 && words[0]!.length === 1 && words[1]!.length > 3) words.shift();

  const numeral = words.findIndex(
    (word, k) => k > 0 && NUMERAL.test(word) && (k === words.length - 1 || words[k + 1] === "of"),
  );
  if (numeral > 0) {
    const realm = withoutConnectives(words.splice(numeral + 1)).join("");
    return nameOf(spelling, "person", words, realm ? [["realm", realm]] : []);
  }
  const given = withoutConnectives(words.slice(0, -1)).filter((word) => !SURNAME_PARTICLES.has(word));
  // Al and Ben are also given names, which a capital shows.
  const surnameOnly = given.length === 0 ? !/^(Al|Ben) /.test(spelling) : !/[\s.]/.test(spelling);
  if (surnameOnly) return nameOf(spelling, "person", words, traits, true);
  if (given[1]) traits.push(["middle", given[1]]);
  return { ...nameOf(spelling, "person", [words[0]!, words.at(-1)!], traits), words };
}

function organizationName(spelling: string, all: readonly string[]): Name {
  const words = withoutConnectives(all);
  while (words.length > 1 && LEGAL_SUFFIXES.has(words.at(-1)!)) words.splice(endsInCapitalVariable(words) ? -2 : -1);
  const own = nationalBody(words);
  if (own) return { ...nameOf(spelling, "institution", own, [], own.length === 1), words };
  for (let cut = 1; cut < words.length; cut++) {
    const [head, tail] = [words.slice(0, cut), words.slice(cut)];
    const body = nationalBody(tail) ?? nationalBody(head);
    const place = body && knownPlace(nationalBody(tail) ? head : tail);
    if (place?.country) return { ...nameOf(spelling, "institution", body!, [["country", place.key]]), words };
  }
  const { words: proper, country } = withoutHomeland(words);
  const spelt = (proper.length > 0 ? proper : all).map(americanSpelling);
  return nameOf(spelling, "organization", spelt, country ? [["country", country]] : [], isCommon(words));
}

/** "S.A. de C.V." */
function endsInCapitalVariable(words: readonly string[]): boolean {
  return words.length > 2 && words.at(-1) === "cv" && words.at(-2) === "de";
}

function isCommon(words: readonly string[]): boolean {
  return words.some((word) => LOCAL_BODIES.has(word)) && words.every(isBodyWord);
}

/** The U.S. Federal Reserve is the Federal Reserve. An adjective, as in the British Red Cross, is part of a name. */
export function withoutHomeland(words: readonly string[]): { words: readonly string[]; country?: string } {
  const length = /^(?:us|uk) /.test(words.join(" ")) ? 1 : /^united (?:states|kingdom) /.test(words.join(" ")) ? 2 : 0;
  const rest = words.slice(length);
  // Any country has a Military Academy and a District Court.
  const isWhole = length > 0 && rest.length > (LOCAL_BODIES.has(rest.at(-1)!) ? 2 : 1) && !isCommon(rest);
  return isWhole ? { words: rest, country: knownPlace(words.slice(0, length))!.key } : { words };
}

function americanSpelling(word: string): string {
  return AMERICAN_SPELLINGS.get(word) ?? word.replace(/(?<=[a-z]{3})isation(?=s?$)/, "ization");
}

function isBodyWord(word: string): boolean {
  return [NATIONAL_BODIES, LOCAL_BODIES, NATIONAL_WORDS, PARTY_WORDS, BODY_WORDS].some((words) => words.has(word));
}

/** The words of a body that each country has once, spelt and sorted alike: the Ministry of Defence is the Defense Ministry. */
function nationalBody(given: readonly string[]): string[] | undefined {
  const party = given.length === 1 && PARTY_WORDS.has(given[0]!.replace(/s$/, ""));
  const words = party ? [given[0]!.replace(/s$/, "").replace(/democrat$/, "democratic"), "party"] : given;
  const has = (some: ReadonlySet<string>): boolean => words.some((word) => some.has(word));
  const national = has(LOCAL_BODIES) ? has(NATIONAL_WORDS) : has(NATIONAL_BODIES);
  if (!national || !words.every(isBodyWord)) return undefined;
  return words.map((word) => word.replace("defense", "defence").replace(/^labor$/, "labour")).sort();
}
