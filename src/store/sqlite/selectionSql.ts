import { type Condition, conditions } from "../conditions.js";
import { type Filter, type Owner, OWNERS } from "../filter.js";
import { type Kind, LINK_FIELDS } from "../records.js";
import { isPooled, type PooledKind, SOURCES } from "../sharedRecords.js";
import { sortKeyPrefix, sortsById } from "../sortKey.js";
import type { Range } from "../store.js";
import { columnOf, sortKeyStartsWith, TABLES } from "./tables.js";

type Bind = (value: string | number | boolean) => string;
type Argument = Extract<Condition, { test: "argument" }>;

/** The clauses that select a filter's rows, as `found`. An owner's id is the parameter with the owner's name. */
export interface Selection {
  readonly from: string;
  readonly where: string;
  readonly parameters: Record<string, string | number>;
  /** The column by which the range is ordered. */
  readonly key: string;
}

export function selectionSql(kind: Kind, filter: Filter, range: Range = {}): Selection {
  const { after, order = "sortKey", backwards } = range;
  const parameters: Record<string, string | number> = {};
  const bind: Bind = (value) => {
    const name = `p${Object.keys(parameters).length}`;
    parameters[name] = typeof value === "boolean" ? Number(value) : value;
    return `@${name}`;
  };
  const tests = conditions(kind, filter).map((condition) => conditionSql(kind, condition, bind));
  const owned = OWNERS.filter((owner) => filter[owner] !== undefined).map((owner) => {
    parameters[owner] = filter[owner]!;
    return (
      ownedIds(kind, owner, `@${owner}`) + (filter.asPlace === undefined ? "" : ` AND place = ${bind(filter.asPlace)}`)
    );
  });
  if (filter.variants) {
    const variants = `SELECT value FROM json_each(${bind(JSON.stringify(filter.variants))})`;
    owned.push(`SELECT id FROM ${TABLES[kind]} WHERE variant IN (${variants})`);
  }

  // CROSS JOIN makes the planner start from the narrow side.
  let from = `${TABLES[kind]} AS found`;
  if (filter.documentIds) {
    const prefixes = [...new Set(filter.documentIds)].map((id) => sortKeyPrefix(kind, id));
    from = `json_each(${bind(JSON.stringify(prefixes))}) AS prefix CROSS JOIN ${from}`;
    tests.push(sortKeyStartsWith("prefix.value"));
  } else if (owned.length > 0) {
    from = `(${owned.shift()}) AS owned CROSS JOIN ${from} ON found.id = owned.id`;
  }
  tests.push(...owned.map((ids) => `found.id IN (${ids})`));

  const key = `found.${order === "sortKey" && sortsById(kind) ? "id" : columnOf(order)}`;
  if (order !== "sortKey" && order !== "rankKey") tests.push(`${key} IS NOT NULL`);
  if (after !== undefined) tests.push(`${key} ${backwards ? "<" : ">"} ${bind(after)}`);
  return { from, where: tests.join(" AND ") || "true", parameters, key };
}

/** A query for the distinct ids of what belongs to an owner. */
function ownedIds(kind: Kind, owner: Owner, id: string): string {
  if (owner === "jobId" || Reflect.get(LINK_FIELDS, kind) === owner)
    return `SELECT id FROM ${TABLES[kind]} WHERE ${columnOf(owner)} = ${id}`;
  if (isPooled(kind)) {
    return `SELECT DISTINCT owner_id AS id FROM stored_participants WHERE kind = '${kind}' AND entity_id = ${id}`;
  }
  if (kind === "document")
    return `SELECT DISTINCT substr(id, 1, 24) AS id FROM stored_entity_chains WHERE entity_id = ${id}`;
  return `SELECT DISTINCT value AS id FROM stored_entity_chains AS chain, json_each(chain.record, '$.${kind}Ids')
    WHERE entity_id = ${id}`;
}

function conditionSql(kind: Kind, condition: Condition, bind: Bind): string {
  switch (condition.test) {
    case "compare":
      return `found.${columnOf(condition.field)} ${condition.operator} ${bind(condition.value)}`;
    case "within":
      return `found.collection IN (${condition.collections.map(bind).join()})`;
    case "extracted":
      return `(model_version IS NOT NULL) = ${bind(condition.is)}`;
    case "stale":
      return `coalesce(model_version <> ${bind(condition.modelVersion)}, false) = ${bind(condition.is)}`;
    case "reviewed":
      return `found.reviewed = ${bind(condition.is)}`;
    case "ownWords":
      return `found.number IN ${numbersWith(kind, condition.words, bind, condition.prefixes)}`;
    case "sentenceWord": {
      if (isPooled(kind)) return `found.id IN (${ofSources(kind, condition, bind)})`;
      const listed = (field: string): string => `(SELECT value FROM stored_sentences AS owner,
        json_each(owner.record, '$.${field}') WHERE owner.number IN ${numbersWith("sentence", [condition.word], bind)})`;
      if (kind !== "entityChain") return `found.id IN ${listed(`${kind}Ids`)}`;
      return `found.id IN (SELECT record ->> 'chainId' FROM stored_mentions WHERE id IN ${listed("mentionIds")})`;
    }
    case "argument":
      return isPooled(kind) ? pooledArgumentSql(kind, condition, bind) : argumentSql(kind, condition, bind);
  }
}

function argumentSql(kind: Kind, { role, words, entityId }: Argument, bind: Bind): string {
  const some = anyArgument(role, bind);
  const tests = [
    ...(words ? [`chain.number IN ${numbersWith("entityChain", words, bind)}`] : []),
    ...(entityId === null ? [] : [`chain.entity_id = ${bind(entityId)}`]),
  ].join(" AND ");
  if (!tests) return `EXISTS (${some})`;
  // The first test follows from the second, but lets the search start from the chains' indexes.
  return `found.id IN (SELECT value FROM stored_entity_chains AS chain, json_each(chain.record, '$.${kind}Ids') WHERE ${tests})
    AND EXISTS (${some} AND value ->> 'chainId' IN (SELECT id FROM stored_entity_chains AS chain WHERE ${tests}))`;
}

/** A name is sought among the entity's aliases, and in the sources, which also have what is no entity. */
function pooledArgumentSql(kind: PooledKind, condition: Argument, bind: Bind): string {
  const { role, words, entityId } = condition;
  if (!words && entityId === null) return `EXISTS (${anyArgument(role, bind)})`;
  const tests = [`kind = '${kind}'`];
  if (role !== null) tests.push(`role = ${bind(role)}`);
  if (entityId !== null) tests.push(`entity_id = ${bind(entityId)}`);
  if (words)
    tests.push(`entity_id IN (SELECT id FROM stored_entities WHERE number IN ${numbersWith("entity", words, bind)})`);
  const byEntity = `SELECT owner_id FROM stored_participants WHERE ${tests.join(" AND ")}`;
  return `found.id IN (${entityId === null ? `${byEntity} UNION ALL ${ofSources(kind, condition, bind)}` : byEntity})`;
}

function ofSources(kind: PooledKind, condition: Condition, bind: Bind): string {
  const source = SOURCES[kind];
  return `SELECT ${columnOf(LINK_FIELDS[source])} FROM ${TABLES[source]} AS found WHERE ${conditionSql(source, condition, bind)}`;
}

function anyArgument(role: string | null, bind: Bind): string {
  return `SELECT 1 FROM json_each(found.record, '$.arguments') WHERE ${role === null ? "true" : `value ->> 'role' = ${bind(role)}`}`;
}

function numbersWith(kind: Kind, words: readonly string[], bind: Bind, prefixes = false): string {
  const query = words.map((word) => `"${word}"${prefixes ? "*" : ""}`).join(" ");
  return `(SELECT rowid FROM ${TABLES[kind]}_words(${bind(query)}))`;
}
