import type { Kind } from "../records.js";

/** The word index of a table, where it has one, is the table's name with `_words`. */
export const TABLES: Readonly<Record<Kind, string>> = {
  document: "stored_documents",
  sentence: "stored_sentences",
  mention: "stored_mentions",
  entityChain: "stored_entity_chains",
  eventMention: "stored_event_mentions",
  event: "stored_events",
  relation: "stored_relations",
  entity: "stored_entities",
  fact: "stored_facts",
  eventGroup: "stored_event_groups",
  correction: "stored_corrections",
  census: "stored_censuses",
  memo: "stored_memos",
  job: "stored_jobs",
  task: "stored_tasks",
  failure: "stored_failures",
};

export function columnOf(field: string): string {
  return field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** SQL for "the sort key starts with `prefix`", in a form that uses the index: `~` sorts after every digit. */
export function sortKeyStartsWith(prefix: string): string {
  return `sort_key BETWEEN ${prefix} AND ${prefix} || '~'`;
}
