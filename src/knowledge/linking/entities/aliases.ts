import type { Mention, Sentence } from "../../../extraction/documentGraph.js";
import { LEGAL_SUFFIXES } from "../../../ontology/nameVocabulary.js";
import { foldName, withoutConnectives } from "./foldName.js";
import { type Name, NUMERAL } from "./parseName.js";

/** Why one name in a chain may stand for another: `stated` (an acronym, or "known as"), `short` (some of its words). */
export type Grounds = "stated" | "short" | "other";

/** One document's word that the name with the key `from` stands for that with the key `to`. */
export type Vote = readonly [from: string, to: string, grounds: Grounds];

const KNOWN_AS =
  /^[\s,(]*(?:(?:who|which) (?:is|was) )?(?:(?:also|better|best|commonly|formerly|previously|now|later|then) )?(?:known as|called|renamed|trading as|doing business as|formerly|n[ée]e|a\.?k\.?a\.?|alias)[\s"“']*(?:the )?$/i;
const LONGEST_GAP = 50;

export function groundsFor(alias: Name, name: Name): Grounds {
  const letters = acronymIn(alias);
  if (letters && initialsOf(name).includes(letters)) return "stated";
  return alias.words.every((word) => name.words.includes(word)) ? "short" : "other";
}

/** Whether a sentence says outright that the second mention is another name for the first. */
export function statesAlias(first: Mention, second: Mention, sentence: Sentence): boolean {
  if (first.sentence !== second.sentence || second.start - first.end > LONGEST_GAP) return false;
  const gap = [...sentence.text].slice(first.end - sentence.start, second.start - sentence.start).join("");
  return KNOWN_AS.test(gap) || (/^\s*\(["“]?$/.test(gap) && /^\p{Lu}\S*\p{Lu}\S*$/u.test(second.text));
}

export function acronymIn({ spelling, words }: Name): string | null {
  const letters = words.join("");
  return /^[a-z]{2,8}$/.test(letters) && spelling.replace(/[.&]/g, "").includes(letters.toUpperCase()) ? letters : null;
}

/** The acronyms that a name may have: with and without its legal suffix and its small words. */
export function initialsOf({ spelling }: Name): string[] {
  const all = foldName(spelling).filter((word, k) => k > 0 || word !== "the");
  const short = all.filter((word, k) => k < all.length - 1 || !LEGAL_SUFFIXES.has(word));
  const forms = [withoutConnectives(short), withoutConnectives(all), short].filter(({ length }) => length > 1);
  return [...new Set(forms.map((words) => words.map((word) => (NUMERAL.test(word) ? word : word[0])).join("")))];
}

/** Whether what a chain shows of two names may hold in other documents too. */
export function mayStandFor(alias: Name, name: Name, grounds: Grounds): boolean {
  if (alias.key === name.key || alias.bare || alias.place || alias.nameClass !== name.nameClass) return false;
  if (grounds === "stated") return true;
  const numbers = ({ words }: Name): string => words.filter((word) => NUMERAL.test(word) || /\d/.test(word)).join();
  // "The Tower" and "the Protocol" say only what kind of thing it is. "The Cowboys" names a team.
  const [word] = alias.words;
  const isKind =
    alias.words.length === 1 && word !== name.words[0] && !(name.nameClass === "organization" && word!.endsWith("s"));
  return numbers(alias) === numbers(name) && !(grounds === "short" && isKind);
}
