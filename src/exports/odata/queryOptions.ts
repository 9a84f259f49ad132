import type { Column, Table } from "../../store/flat/table.js";
import { unknownName } from "../../text/unknownName.js";
import type { Expression } from "./expression.js";
import { parseFilter } from "./parseFilter.js";
import { columnNamed, invalid, unsupported } from "./refusals.js";

export const OPTIONS = ["$filter", "$select", "$orderby", "$top", "$skip", "$count", "$skiptoken", "$format"] as const;
export type Option = (typeof OPTIONS)[number];
export type Options = Readonly<Partial<Record<Option, string>>>;

const OTHER_OPTIONS = "$expand $search $apply $compute $levels $index $deltatoken $schemaversion $id".split(" ");

export interface Ordering {
  readonly column: Column;
  readonly descending: boolean;
}

export interface Query {
  readonly filter: Expression | undefined;
  readonly select: readonly Column[];
  readonly orderBy: readonly Ordering[];
  readonly top: number;
  readonly skip: number;
  readonly count: boolean;
}

/** Refuses every parameter but those that are `allowed` here. */
export function readOptions(parameters: URLSearchParams, allowed: readonly Option[]): Options {
  const options: Partial<Record<Option, string>> = {};
  for (const [given, value] of parameters) {
    const name = OPTIONS.find((option) => option === given.toLowerCase());
    if (OTHER_OPTIONS.includes(given.toLowerCase())) throw unsupported(given, `The feed has ${OPTIONS.join(", ")}.`);
    if (given.startsWith("@")) throw unsupported("A parameter alias", "Write the value into $filter.");
    if (!name) throw invalid(`${unknownName("query option", given, OPTIONS)} The feed has ${OPTIONS.join(", ")}.`);
    if (!allowed.includes(name))
      throw invalid(`${name} has no meaning at this address, which takes ${allowed.join(", ")}.`);
    if (name in options) throw invalid(`${name} is given twice.`);
    options[name] = value;
  }
  return options;
}

export function parseQuery(table: Table, options: Options): Query {
  const { $filter, $select = "*", $orderby, $count = "false" } = options;
  if (!/^(true|false)$/i.test($count)) throw invalid("$count must be true or false.");
  const selected = $select
    .split(",")
    .flatMap((name) => (name.trim() === "*" ? table.columns : columnNamed(table, name.trim())));
  const orderBy = $orderby?.split(",").map((item) => ordering(table, item)) ?? [];
  return {
    filter: $filter === undefined ? undefined : parseFilter(table, $filter),
    select: [...new Set(selected)],
    orderBy: orderBy.filter(({ column }, at) => orderBy.findIndex((other) => other.column === column) === at),
    top: wholeNumber("$top", options) ?? Infinity,
    skip: wholeNumber("$skip", options) ?? 0,
    count: $count.toLowerCase() === "true",
  };
}

function ordering(table: Table, item: string): Ordering {
  const [name = "", direction = "asc", ...more] = item.trim().split(/\s+/);
  if (item.includes("(") || more.length > 0) throw unsupported("Ordering by an expression", "$orderby takes columns.");
  if (!/^(asc|desc)$/i.test(direction)) throw invalid("In $orderby, only asc or desc may follow a column.");
  return { column: columnNamed(table, name), descending: direction.toLowerCase() === "desc" };
}

function wholeNumber(name: Option, options: Options): number | undefined {
  const text = options[name];
  if (text === undefined) return undefined;
  if (/^\d{1,19}$/.test(text)) return Math.min(Number(text), Number.MAX_SAFE_INTEGER);
  throw invalid(`${name} must be a whole number, 0 or more.`);
}
