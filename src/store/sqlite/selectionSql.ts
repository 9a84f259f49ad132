import { type Condition, conditions } from "../conditions.js";
import type { Filter } from "../filter.js";
import type { Kind } from "../records.js";
import { sortKeyPrefix } from "../sortKey.js";
import { sortKeyStartsWith, TABLES } from "./tables.js";

type Bind = (value: string | number | boolean) => string;

/** The FROM and WHERE clauses that select a filter's rows, as `found`. */
export function selectionSql(kind: Kind, filter: Filter, after?: string): [string, Record<string, string | number>] {
  const parameters: Record<string, string | number> = {};
  const bind: Bind = (value) => {
    const name = `p${Object.keys(parameters).length}`;
    parameters[name] = typeof value === "boolean" ? Number(value) : value;
    return `@${name}`;
  };
  const tests = conditions(kind, filter).map((condition) => conditionSql(kind, condition, bind));
  let from = `${TABLES[kind]} AS found`;
  if (filter.documentIds) {
    const prefixes = [...new Set(filter.documentIds)].map((id) => sortKeyPrefix(kind, id));
    from = `json_each(${bind(JSON.stringify(prefixes))}) AS prefix CROSS JOIN ${from}`;
    tests.push(sortKeyStartsWith("prefix.value"));
  }
  if (after !== undefined) tests.push(`sort_key > ${bind(after)}`);
  return [`FROM ${from} WHERE ${tests.join(" AND ") || "true"}`, parameters];
}

function conditionSql(kind: Kind, condition: Condition, bind: Bind): string {
  const numbersWith = (table: string, words: readonly string[]): string =>
    `(SELECT rowid FROM ${table}_words(${bind(words.map((word) => `"${word}"`).join(" "))}))`;
  const listedIn = (table: string, field: string, words: readonly string[]): string =>
    `(SELECT value FROM ${table} AS owner, json_each(owner.record, '$.${field}')
      WHERE owner.number IN ${numbersWith(table, words)})`;

  switch (condition.test) {
    case "compare": {
      const column = condition.field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
      return `found.${column} ${condition.operator} ${bind(condition.value)}`;
    }
    case "extracted":
      return `(model_version IS NOT NULL) = ${bind(condition.is)}`;
    case "stale":
      return `coalesce(model_version <> ${bind(condition.modelVersion)}, false) = ${bind(condition.is)}`;
    case "ownWords":
      return `found.number IN ${numbersWith(TABLES[kind], condition.words)}`;
    case "sentenceWord": {
      if (kind !== "entityChain") return `found.id IN ${listedIn("sentences", `${kind}Ids`, [condition.word])}`;
      const mentions = listedIn("sentences", "mentionIds", [condition.word]);
      return `found.id IN (SELECT record ->> 'chainId' FROM mentions WHERE id IN ${mentions})`;
    }
    case "argument": {
      const { role, words } = condition;
      const some = `SELECT 1 FROM json_each(found.record, '$.arguments')
        WHERE ${role === null ? "true" : `value ->> 'role' = ${bind(role)}`}`;
      if (!words) return `EXISTS (${some})`;
      const chains = `(SELECT id FROM entity_chains WHERE number IN ${numbersWith("entity_chains", words)})`;
      // The first test follows from the second, but lets the search start from the word index.
      return `found.id IN ${listedIn("entity_chains", `${kind}Ids`, words)}
        AND EXISTS (${some} AND value ->> 'chainId' IN ${chains})`;
    }
  }
}
