import { profileOf } from "../../extraction/resolver/profile.js";
import { groupBy } from "../../text/groupBy.js";
import type { Recording } from "./recordDocument.js";

/** The tokens of each distinct head and governor, the commonest first. */
export function corpusWords(recordings: readonly Recording[]): (readonly number[])[] {
  const words = recordings.flatMap(({ source, chunks }) =>
    chunks.flat().flatMap(({ mention }, place) => {
      const { headTokens, governorTokens } = profileOf(source, mention, place, undefined);
      return [headTokens, governorTokens].filter(({ length }) => length > 0);
    }),
  );
  return [...groupBy(words, (tokens) => tokens.join()).values()]
    .sort((a, b) => b.length - a.length)
    .map((same) => same[0]!);
}
