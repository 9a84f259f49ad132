import type { Mention } from "./resolver.js";
import { type Word, wordSet } from "./words.js";

/** Genders and numbers are bits, so that a chain can hold those of all its mentions. 0 is unknown. */
const [MALE, FEMALE, NEUTER] = [1, 2, 4];
const [SINGULAR, PLURAL] = [1, 2];

const PRONOUNS = [
  { words: wordSet("i me my mine myself"), gender: 0, number: SINGULAR },
  { words: wordSet("we us our ours ourselves"), gender: 0, number: PLURAL },
  { words: wordSet("you your yours yourself yourselves"), gender: 0, number: 0 },
  { words: wordSet("he him his himself"), gender: MALE, number: SINGULAR },
  { words: wordSet("she her hers herself"), gender: FEMALE, number: SINGULAR },
  { words: wordSet("it its itself"), gender: NEUTER, number: SINGULAR },
  { words: wordSet("they them their theirs themselves"), gender: 0, number: PLURAL },
];
const MEN = wordSet("mr sir lord king prince man boy father son brother husband uncle nephew chairman spokesman");
const WOMEN = wordSet(
  "mrs ms miss lady queen princess woman girl mother daughter sister wife widow aunt niece chairwoman spokeswoman",
);
const PLURAL_NOUN = /(?:[^su']s|men|people|children|police)$/;

export interface Agreement {
  /** 1 I, 2 we, 3 you, 4 he, 5 she, 6 it, 7 they, in any case; 0 for all else. */
  readonly pronoun: number;
  readonly gender: number;
  readonly number: number;
}

/** Female for male and male for female; 0 for the rest. */
export function oppositeGender(gender: number): number {
  return gender === MALE ? FEMALE : gender === FEMALE ? MALE : 0;
}

/** A name has a gender only by the title before it: there is no list of first names. */
export function agreementOf({ form, type }: Mention, head: Word, before: readonly Word[]): Agreement {
  const pronoun = form === "PRONOUN" ? PRONOUNS.findIndex(({ words }) => words.has(head.text)) : -1;
  if (pronoun >= 0)
    return { pronoun: pronoun + 1, gender: PRONOUNS[pronoun]!.gender, number: PRONOUNS[pronoun]!.number };

  const cue = (form === "NAME" ? before.findLast(({ text }) => text !== ".") : head)?.text ?? "";
  const gender = type !== "PERSON" ? NEUTER : MEN.has(cue) ? MALE : WOMEN.has(cue) ? FEMALE : 0;
  if (form === "NAME") return { pronoun: 0, gender, number: type === "PERSON" ? SINGULAR : 0 };
  return { pronoun: 0, gender, number: PLURAL_NOUN.test(head.text) ? PLURAL : SINGULAR };
}
