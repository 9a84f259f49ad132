import { UserError } from "../text/userError.js";
import type { Filter } from "./filter.js";
import type { Kind } from "./records.js";
import { searchWords } from "./words.js";

export const MAX_SEARCH_WORDS = 32;
export const MAX_ARGUMENT_FILTERS = 8;
const EQUALITIES = [
  "collection",
  "externalId",
  "type",
  "named",
  "status",
  "crossSentence",
  "generic",
  "ended",
  "disputed",
  "state",
] as const;

export type Field =
  (typeof EQUALITIES)[number] | "confidence" | "documentCount" | "dateKey" | "date" | "dateEarliest" | "dateLatest";

type Operator = "=" | "<>" | ">=" | "<=";

/** The few tests to which every filter comes down. `words` is never empty. */
export type Condition =
  | {
      readonly test: "compare";
      readonly field: Field;
      readonly operator: Operator;
      readonly value: string | number | boolean;
    }
  | { readonly test: "within"; readonly collections: readonly string[] }
  | { readonly test: "extracted"; readonly is: boolean }
  | { readonly test: "stale"; readonly is: boolean; readonly modelVersion: string }
  | { readonly test: "reviewed"; readonly is: boolean }
  /** In a document's text, a chain's name or an entity's names. */
  | { readonly test: "ownWords"; readonly words: readonly string[]; readonly prefixes?: boolean }
  | { readonly test: "sentenceWord"; readonly word: string }
  | {
      readonly test: "argument";
      readonly role: string | null;
      readonly words: readonly string[] | null;
      readonly entityId: string | null;
    };

/** All of a filter but `documentIds`, `variants` and the owners, from which each store starts its search. */
export function conditions(kind: Kind, filter: Filter): Condition[] {
  const all: Condition[] = [];
  const compare = (field: Field, operator: Operator, value: string | number | boolean | undefined): void => {
    if (value === undefined) return;
    all.push({ test: "compare", field, operator, value: typeof value === "string" ? value.toWellFormed() : value });
  };
  for (const field of EQUALITIES) compare(field, "=", filter[field]);
  if (filter.collections) all.push({ test: "within", collections: filter.collections });
  compare("status", "<>", filter.exceptStatus);
  compare("confidence", ">=", filter.minConfidence);
  compare("confidence", "<=", filter.maxConfidence);
  if (filter.dated) compare("dateKey", ">=", "");
  compare("documentCount", ">=", filter.minDocuments);
  if (filter.reviewed !== undefined) all.push({ test: "reviewed", is: filter.reviewed });
  compare(kind === "document" ? "date" : "dateLatest", ">=", filter.dateFrom);
  compare(kind === "document" ? "date" : "dateEarliest", "<=", filter.dateTo);
  if (filter.extracted !== undefined) all.push({ test: "extracted", is: filter.extracted });
  if (filter.stale) all.push({ test: "stale", ...filter.stale });
  if (filter.name !== undefined) all.push({ test: "ownWords", words: wordsOf(filter.name, "name") });
  if (filter.prefix !== undefined)
    all.push({ test: "ownWords", words: wordsOf(filter.prefix, "prefix"), prefixes: true });
  if (filter.text !== undefined) {
    const words = wordsOf(filter.text, "text");
    if (kind === "document") all.push({ test: "ownWords", words });
    else for (const word of words) all.push({ test: "sentenceWord", word });
  }
  const wanted = filter.arguments ?? [];
  if (wanted.length > MAX_ARGUMENT_FILTERS) {
    const message = `A filter takes at most ${MAX_ARGUMENT_FILTERS} arguments, and this one has ${wanted.length}.`;
    throw new UserError("INVALID_FILTER", message, "arguments");
  }
  for (const { role = null, name, entityId = null } of wanted) {
    all.push({ test: "argument", role, entityId, words: name === undefined ? null : wordsOf(name, "name") });
  }
  return all;
}

function wordsOf(text: string, field: string): string[] {
  const words = searchWords(text);
  if (words.length > 0 && words.length <= MAX_SEARCH_WORDS) return words;
  const message = `The filter's ${field} must hold 1 to ${MAX_SEARCH_WORDS} words of letters or digits, and holds ${words.length}.`;
  throw new UserError("INVALID_FILTER", message, field);
}
