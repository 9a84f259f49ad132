import { nameWords } from "../../text/names.js";
import { DETERMINERS, isMark, POSSESSIVES, PREPOSITIONS, type Word, wordSet } from "./words.js";

const AUXILIARIES = wordSet(
  "is are was were be been being am has have had do does did will would can could may might shall should must not also who which",
);
const CLAUSE_OPENERS = wordSet("and but or that when while if because although where which who so");

/** The last word before any preposition or comma. A name's head is no legal suffix. */
export function headOf(words: readonly Word[], isName: boolean): Word {
  const cut = words.findIndex(({ text }, k) => k > 0 && (PREPOSITIONS.has(text) || text === "," || text === "("));
  const core = (cut < 0 ? words : words.slice(0, cut)).filter((word) => !isMark(word));
  const telling = isName ? nameWords(core.map(({ text }) => text).join(" ")) : [];
  return core.findLast(({ text }) => telling.includes(text)) ?? core.at(-1) ?? words.at(-1)!;
}

/**
 * Stands in for a parser. A possessor, or a mention that opens a clause, hangs on the next content word of its
 * sentence, and any other mention on the one before.
 */
export function governorOf(head: Word, before: readonly Word[], after: readonly Word[]): Word | undefined {
  const [previous, next] = [before.at(-1), after[0]];
  const isPossessor = next?.text === "'s" || (POSSESSIVES.has(head.text) && next !== undefined && isContent(next));
  const opensClause = !previous || isMark(previous) || CLAUSE_OPENERS.has(previous.text);
  const [left, right] = [before.findLast(isContent), after.find(isContent)];
  return isPossessor || opensClause || AUXILIARIES.has(next?.text ?? "") ? (right ?? left) : (left ?? right);
}

function isContent(word: Word): boolean {
  const closed = [AUXILIARIES, CLAUSE_OPENERS, DETERMINERS, POSSESSIVES, PREPOSITIONS];
  return !isMark(word) && !closed.some((words) => words.has(word.text));
}
