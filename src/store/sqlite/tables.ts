import type { Kind } from "../records.js";

/** The word index of a table, where it has one, is the table's name with `_words`. */
export const TABLES: Readonly<Record<Kind, string>> = {
  document: "documents",
  sentence: "sentences",
  mention: "mentions",
  entityChain: "entity_chains",
  eventMention: "event_mentions",
  event: "events",
  relation: "relations",
};

/** SQL for "the sort key starts with `prefix`", in a form that uses the index: `~` sorts after every digit. */
export function sortKeyStartsWith(prefix: string): string {
  return `sort_key BETWEEN ${prefix} AND ${prefix} || '~'`;
}
