import { bestOf } from "../../text/bestOf.js";
import { groupBy } from "../../text/groupBy.js";
import { namesAgree, nameWords } from "../../text/names.js";
import type { Mention } from "../documentGraph.js";

const NAMES_COMPARED = 16;
const PLACE_ADJECTIVE = /(?:an|ese|ish|i|ch|ic|ek|iss)s?$/;

/** The mention that names a chain best: its fullest name, else a value that could be read, else its first description. */
export function bestName(mentions: readonly Mention[], wordsOf: (mention: Mention) => string): Mention {
  const names = mentions.filter(({ form }) => form === "NAME");
  if (names.length === 0)
    return bestOf(mentions, ({ form, date, money }) => [form !== "PRONOUN", Boolean(date ?? money)]);

  const spellings = [...groupBy(names, wordsOf)].slice(0, NAMES_COMPARED);
  if (spellings.length === 1) return names[0]!;
  const [, [first]] = bestOf(spellings, ([name, uses]) => {
    const { type } = uses[0]!;
    // "Japan" ends like an adjective, but "Japanese" gives it away.
    const adjective =
      type === "GPE" &&
      PLACE_ADJECTIVE.test(name) &&
      !spellings.some(
        ([other]) => other !== name && other.startsWith(name) && PLACE_ADJECTIVE.test(other) && other !== `${name}s`,
      );
    // One name that strayed into the chain must not rename it.
    const support = spellings.reduce(
      (sum, [other, { length }]) => sum + (namesAgree(name, other, type) ? length : 0),
      0,
    );
    return [!adjective, support * 3 >= names.length, nameWords(name).length, name !== name.toUpperCase(), name.length];
  });
  return first!;
}
