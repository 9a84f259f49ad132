import type { Mention, Sentence } from "../../../extraction/documentGraph.js";
import { LEGAL_SUFFIXES } from "../../../ontology/nameVocabulary.js";
import { foldName, withoutConnectives } from "./foldName.js";
import { type Name, NUMERAL, withoutHomeland } from "./parseName.js";

/** Why one name in a chain may stand for another: `stated` (an acronym, or "known as"), `short` (some of its words). */
export type Grounds = "stated" | "short" | "other";

/** One document's word that the name with the key `from` stands for that with the key `to`, or its bearer with `traits`. */
export type Vote = readonly [from: string, to: string, grounds: Grounds, traits?: string];

const KNOWN_AS =
  /^[\s,(]*(?:(?:who|which) (?:is|was) )?(?:(?:also|better|best|commonly|formerly|previously|now|later|then) )?(?:known as|called|renamed|trading as|doing business as|formerly|n[ée]e|a\.?k\.?a\.?|alias)[\s"“']*(?:the )?$/i;
/** Stricter, for names that the model took for two things: in "Elco called Nordkai", they are. */
const FORMERLY = /^(?:, | \()(?:which was )?(?:formerly|previously)(?: (?:known as|called|named))? ["“]?(?:the )?$/;
const RENAMED =
  /^(?:,? (?:which )?(?:(?:has|had|later) )?changed its name to|,? (?:which )?(?:was|has been) (?:later )?renamed|(?:, | \()now (?:known as|called|named)) ["“]?(?:the )?$/;
/** In "the owner of Elco, formerly Blue Keel", it is the owner that had the name. */
const DEPENDENT = /\b(?:of|in|behind|owns)\s+(?:the\s+)?$/;
const LONGEST_GAP = 50;

export function groundsFor(alias: Name, name: Name): Grounds {
  const letters = acronymIn(alias);
  if (letters && initialsOf(name).includes(letters)) return "stated";
  return alias.words.every((word) => name.words.includes(word)) ? "short" : "other";
}

/** Whether a sentence says outright that the second mention is another name for the first. */
export function statesAlias(first: Mention, second: Mention, sentence: Sentence): boolean {
  const gap = gapBetween(first, second, sentence);
  if (renaming(first, second, sentence)) return true;
  return KNOWN_AS.test(gap) || (/^\s*\(["“]?$/.test(gap) && /^\p{Lu}\S*\p{Lu}\S*$/u.test(second.text));
}

/** The old name and the new, where the words between two mentions say that the one became the other. */
export function renaming(first: Mention, second: Mention, sentence: Sentence): [Mention, Mention] | undefined {
  const gap = gapBetween(first, second, sentence).replace(/\s+/g, " ").replace(/^\./, "");
  const names: [Mention, Mention] | undefined = FORMERLY.test(gap)
    ? [second, first]
    : RENAMED.test(gap)
      ? [first, second]
      : undefined;
  return names && !DEPENDENT.test(wordsBefore(first.start, sentence, LONGEST_GAP)) ? names : undefined;
}

/** Empty unless the second follows closely on the first. */
function gapBetween(first: Mention, second: Mention, sentence: Sentence): string {
  const length = second.start - first.end;
  const isClose = first.sentence === second.sentence && length > 0 && length <= LONGEST_GAP;
  return isClose ? wordsBefore(second.start, sentence, length) : "";
}

/** Up to `length` characters of a sentence, before an offset in its document. */
export function wordsBefore(offset: number, { text, start, end }: Sentence, length: number): string {
  const [from, to] = [Math.max(0, offset - start - length), offset - start];
  return text.length === end - start ? text.slice(from, to) : [...text].slice(from, to).join("");
}

export function acronymIn({ spelling, words }: Name): string | null {
  const letters = words.join("");
  return /^[a-z]{2,8}$/.test(letters) && spelling.replace(/[.&]/g, "").includes(letters.toUpperCase()) ? letters : null;
}

/** The acronyms that a name may have: with and without its country, its legal suffix and its small words. */
export function initialsOf({ spelling }: Name): string[] {
  const all = foldName(spelling).filter((word, k) => k > 0 || word !== "the");
  const short = all.filter((word, k) => k < all.length - 1 || !LEGAL_SUFFIXES.has(word));
  const telling = withoutConnectives(short);
  const forms = [withoutHomeland(telling).words, telling, withoutConnectives(all), short].filter(
    ({ length }) => length > 1,
  );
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
