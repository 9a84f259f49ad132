import type { Column, ColumnType, Table } from "../flat/table.js";
import { ELLIPSIS, type Fillers, LIST_SEPARATOR, type Place, type Subject, type Value } from "../flat/value.js";
import { FLAT_TABLES } from "../flat/flatTables.js";
import { partId } from "../ids.js";
import { LINK_FIELDS } from "../records.js";
import { isPooled, isShared, type PooledKind, SOURCES } from "../sharedRecords.js";
import { columnOf, sortKeyStartsWith, TABLES } from "./tables.js";

// Other programs run this SQL, each with its own SQLite. It uses nothing newer than 3.38.

const SQL_TYPES: Readonly<Record<ColumnType, string>> = {
  text: "TEXT",
  date: "TEXT",
  integer: "INTEGER",
  boolean: "INTEGER",
  number: "REAL",
};

/** The fields that are columns wherever a record has them. A view that shows them as they are keeps their indexes. */
const STORED = ["id", "collection", "type", "status", "externalId", ...Object.values(LINK_FIELDS)];

/** The SELECT that gives a table's rows. */
export function viewSql(table: Table): string {
  const { kind, types, lists, columns, partOf } = table;
  if (partOf) {
    const whole = FLAT_TABLES.find(({ name }) => name === partOf)!;
    const type = whole.columns.find(({ criterion }) => criterion === "type")!;
    return `SELECT * FROM "${partOf}" WHERE "${type.name}" ${amongSql(types!)}`;
  }

  const from = [`FROM ${TABLES[kind]} AS found`];
  if (kind !== "document" && !isShared(kind)) {
    // Either half says it all. With both, an index leads each way.
    const own = `found.${sortKeyStartsWith(`'${kind}:' || document.id || ':'`)}`;
    from.push(`JOIN stored_documents AS document ON document.id = ${documentIdOf("found")} AND ${own}`);
  }
  if (lists) {
    from.push(`CROSS JOIN json_each(${literal(JSON.stringify(lists))}) AS list`);
    from.push("CROSS JOIN json_each(found.record -> list.value) AS item");
  } else if (isPooled(kind)) {
    from.push(`LEFT JOIN ${TABLES[SOURCES[kind]]} AS source ON source.rowid = (${bestSourceSql(kind)})`);
  }
  if (types) from.push(`WHERE found.type ${amongSql(types)}`);

  // The rows are distinct anyway. But SQLite then computes the view once and indexes the result, where it would
  // otherwise join on these unindexed ids by comparing every pair of rows.
  const distinct = columns.some(({ criterion }) => criterion === "participant") ? " DISTINCT" : "";
  return `SELECT${distinct}\n  ${columns.map(columnSql).join(",\n  ")}\n${from.join("\n")}`;
}

/** One type is put as a range. Of `=` the planner expects ten rows, too few to be worth an index for a join. */
function amongSql(types: readonly string[]): string {
  const all = types.map(literal);
  return all.length === 1 ? `BETWEEN ${all[0]} AND ${all[0]}` : `IN (${all.join(", ")})`;
}

function columnSql({ name, type, value }: Column): string {
  const sql = valueSql(value);
  // Only a cast tells a tool the type of a computed column.
  return `${/^(found|document|source)\.\w+$/.test(sql) ? sql : `CAST(${sql} AS ${SQL_TYPES[type]})`} AS "${name}"`;
}

function valueSql(value: Value): string {
  switch (value.op) {
    case "field":
      return storedColumn(value) ?? placeSql(value, "->>");
    case "isSet":
      return `(${placeSql(value, "->>")} IS NOT NULL)`;
    case "length":
      return `json_array_length(${placeSql(value, "->")})`;
    case "joined":
      return `(SELECT group_concat(value, ${literal(LIST_SEPARATOR)}) FROM json_each(${placeSql(value, "->")}))`;
    case "digits":
      return placeSql(value, "->");
    case "text":
      return literal(value.text);
    case "firstOf":
      return `coalesce(${value.values.map(valueSql).join(", ")})`;
    case "concat":
      return value.values.map((part) => `(${valueSql(part)})`).join(" || ");
    case "partKey":
      return `substr(${valueSql(value.id)}, ${partId("0".repeat(24), value.kind, "").length + 1})`;
    case "label": {
      const cases = Object.entries(value.labels).map(([key, label]) => `WHEN ${literal(key)} THEN ${literal(label)}`);
      return `CASE ${valueSql(value.value)} ${cases.join(" ")} END`;
    }
    case "inList":
      return `(list.value = ${literal(value.list)})`;
    case "quote":
      return quoteSql(value.of);
    case "fillers":
      return fillersSql(value, valueSql(value.value));
  }
}

function storedColumn({ of, path }: Place): string | undefined {
  if (of === "record" && path === "documentId") return "document.id";
  if (of === "source" && path === "documentId") return documentIdOf("source");
  if (of === "item") return path === "" ? "item.value" : undefined;
  if (typeof of === "object" || !STORED.includes(path)) return undefined;
  return `${of === "record" ? "found" : of}.${columnOf(path)}`;
}

/** `->>` gives an SQL value, and `->` gives JSON. */
function placeSql({ of, path }: Place, operator: "->" | "->>"): string {
  const read = (json: string): string => `${json} ${operator} '$.${path}'`;
  if (typeof of === "string") return read({ record: "found.record", source: "source.record", item: "item.value" }[of]);
  return `(SELECT ${read("other.record")} FROM ${TABLES[of.kind]} AS other WHERE other.id = ${valueSql(of.id)})`;
}

function fillersSql({ role, having, skip = 0, all }: Fillers, value: string): string {
  const tests = [`item.value ->> 'role' = ${literal(role)}`];
  if (having) tests.push(`item.value ->> '${having}' IS NOT NULL`);
  const some = `SELECT ${value} AS cell FROM json_each(found.record -> 'arguments') AS item
    WHERE ${tests.join(" AND ")} LIMIT ${all ? -1 : 1} OFFSET ${skip}`;
  return all ? `(SELECT group_concat(cell, ${literal(LIST_SEPARATOR)}) FROM (${some}))` : `(${some})`;
}

function quoteSql(of: Subject): string {
  const index = "sentence.record ->> 'index'";
  return `(SELECT group_concat(text, iif(step = 1, ' ', ${literal(ELLIPSIS)})) FROM (
    SELECT sentence.record ->> 'text' AS text, (${index}) - lag(${index}) OVER (ORDER BY cited.key) AS step
    FROM json_each(${placeSql({ of, path: "evidenceIds" }, "->")}) AS cited
    CROSS JOIN stored_sentences AS sentence ON sentence.id = cited.value))`;
}

function bestSourceSql(kind: PooledKind): string {
  return `SELECT one.rowid FROM ${TABLES[SOURCES[kind]]} AS one
    CROSS JOIN stored_documents AS its ON its.id = ${documentIdOf("one")}
    WHERE one.${columnOf(LINK_FIELDS[SOURCES[kind]])} = found.id AND +one.status = found.status
    ORDER BY its.date DESC, one.confidence DESC, one.id LIMIT 1`;
}

function documentIdOf(part: string): string {
  return `substr(${part}.id, 1, 24)`;
}

function literal(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}
