import { isAcronym, wordsAgree } from "../../text/names.js";
import type { Profile } from "./profile.js";

/** How two mentions' words compare, from the least alike to the most. */
export const MATCH = { none: 0, partial: 1, head: 2, alias: 3, acronym: 4, longer: 5, shorter: 6, exact: 7 } as const;

export function wordMatch(anaphor: Profile, antecedent: Profile): number {
  if (anaphor.phrase === antecedent.phrase) return MATCH.exact;
  if (anaphor.pronoun > 0 || antecedent.pronoun > 0) return MATCH.none;
  const [a, b] = [anaphor.words, antecedent.words];
  const shared = sharedCount(a, b);
  if (shared > 0 && shared === a.length) return MATCH.shorter;
  if (shared > 0 && shared === b.length) return MATCH.longer;
  if (anaphor.mention.form === "NAME" && antecedent.mention.form === "NAME") {
    if (abbreviates(anaphor, b) || abbreviates(antecedent, a)) return MATCH.acronym;
    if (a.length <= b.length ? isAlias(a, b) : isAlias(b, a)) return MATCH.alias;
  }
  return anaphor.head === antecedent.head ? MATCH.head : shared > 0 ? MATCH.partial : MATCH.none;
}

function abbreviates({ words, mention }: Profile, name: readonly string[]): boolean {
  return words.length === 1 && name.length > 1 && /\p{Lu}\.?\p{Lu}/u.test(mention.text) && isAcronym(words[0]!, name);
}

/** Each word of the shorter name has a stem or an initial in the longer. One word of its own makes it a namesake. */
function isAlias(short: readonly string[], long: readonly string[]): boolean {
  const agree = (a: string, b: string): boolean =>
    a[0] === b[0] && ((short.length > 1 && Math.min(a.length, b.length) === 1) || wordsAgree(a, b));
  return short.length > 0 && short.every((word) => long.some((other) => agree(word, other)));
}

/** 0 neither has any; 1 only the antecedent; 2 only the anaphor; 3 one's are all the other's; 4 some; 5 none shared. */
export function overlapOf(anaphor: readonly string[], antecedent: readonly string[]): number {
  if (anaphor.length === 0) return antecedent.length === 0 ? 0 : 1;
  if (antecedent.length === 0) return 2;
  const shared = sharedCount(anaphor, antecedent);
  return shared >= Math.min(anaphor.length, antecedent.length) ? 3 : shared > 0 ? 4 : 5;
}

function sharedCount(a: readonly string[], b: readonly string[]): number {
  let count = 0;
  for (const word of a) if (b.includes(word)) count++;
  return count;
}
