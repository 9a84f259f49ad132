import { didYouMean } from "graphql/jsutils/didYouMean.js";
import { suggestionList } from "graphql/jsutils/suggestionList.js";

/** Says that a name is unknown, and which were perhaps meant. */
export function unknownName(what: string, name: string, known: readonly string[]): string {
  const given = name.slice(0, 60);
  return `Unknown ${what} "${given}".${didYouMean(suggestionList(given, known))}`;
}
