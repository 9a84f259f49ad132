import type { Filter } from "../../store/filter.js";
import { type Cell, type Column, type Criterion, KEY_SEPARATOR, type Table } from "../../store/flat/table.js";
import { type Comparison, COMPARISONS, type Expression } from "./expression.js";

/** A `$filter`, divided between the store and the reader of its rows. */
export interface Plan {
  readonly filter: Filter;
  /** The only records that can match, where it names them. `filter` is then empty. */
  readonly ids?: readonly string[];
  /** What each row has yet to meet. */
  readonly rest: readonly Expression[];
}

/** A column compared with values that are not null. `eq` may have several, of which one must be met. */
interface Test {
  readonly column: Column;
  readonly op: Comparison;
  readonly values: readonly NonNullable<Cell>[];
}

/** `exact` says that the store finds no row which fails the test. */
type Pushed = readonly [filter: Filter, exact: boolean];

const MIRRORED = { eq: "eq", ne: "ne", gt: "lt", ge: "le", lt: "gt", le: "ge" } as const;

export function pushDown(table: Table, expression: Expression | undefined): Plan {
  const conditions = expression ? conjuncts(expression) : [];
  const tests = conditions.map(testOf);
  const byId = tests.find((test) => test?.op === "eq" && ["key", "id"].includes(test.column.criterion ?? ""));
  if (byId) {
    const ids = new Set(byId.values.map((key) => String(key).split(KEY_SEPARATOR)[0]!));
    return { filter: {}, ids: [...ids], rest: conditions };
  }

  let filter: Filter = table.types?.length === 1 ? { type: table.types[0]! } : {};
  const rest: Expression[] = [];
  for (const [at, condition] of conditions.entries()) {
    const test = tests[at];
    const [more, exact] = (test && pushed(table, test)) ?? [{}, false];
    const free = Object.keys(more).every((criterion) => !(criterion in filter));
    if (free) filter = { ...filter, ...more };
    if (!free || !exact) rest.push(condition);
  }
  return { filter, rest };
}

function conjuncts(expression: Expression): Expression[] {
  return expression.op === "and" ? expression.operands.flatMap(conjuncts) : [expression];
}

function testOf(expression: Expression): Test | undefined {
  if (expression.op === "column") return { column: expression.column, op: "eq", values: [true] };
  if (expression.op === "literal") return undefined;
  const [first, ...others] = expression.operands;
  if (expression.op === "not")
    return first?.op === "column" ? { column: first.column, op: "eq", values: [false] } : undefined;
  if (expression.op === "or") {
    const tests = expression.operands.map(testOf);
    const column = tests[0]?.column;
    const alike = column && tests.every((test) => test?.op === "eq" && test.column === column);
    return alike ? { column, op: "eq", values: tests.flatMap((test) => test!.values) } : undefined;
  }

  const op = COMPARISONS.find((op) => op === expression.op);
  if (op && first?.op === "literal" && others[0]?.op === "column") {
    return testOf({ op: MIRRORED[op], type: "boolean", operands: [others[0], first] });
  }
  const values = others.flatMap((other) => (other.op === "literal" ? (other.value ?? []) : []));
  if (first?.op !== "column" || values.length < others.length || !(op ?? expression.op === "in")) return undefined;
  return { column: first.column, op: op ?? "eq", values };
}

function pushed({ kind }: Table, { column: { criterion }, op, values }: Test): Pushed | undefined {
  if (criterion === "documentIds") return op === "eq" ? [{ documentIds: values.map(String) }, true] : undefined;
  const [value] = values;
  if (!criterion || value === undefined || values.length > 1) return undefined;

  if (typeof value === "boolean")
    return op === "eq" || op === "ne" ? [{ [criterion]: value === (op === "eq") }, true] : undefined;
  if (typeof value === "number" && !Number.isFinite(value)) return undefined;
  const bounded = (least?: keyof Filter, most?: keyof Filter): Filter => ({
    ...(least && ["eq", "ge", "gt"].includes(op) && { [least]: value }),
    ...(most && ["eq", "le", "lt"].includes(op) && { [most]: value }),
  });
  switch (criterion) {
    case "confidence":
      return [bounded("minConfidence", "maxConfidence"), ["eq", "ge", "le"].includes(op)];
    case "documentCount":
      return [bounded("minDocuments"), op === "ge"];
    case "firstDay":
    case "lastDay": {
      // The store keeps a date that overlaps the bounds, which settles only one side for either of its ends.
      const settled = kind === "document" ? ["eq", "ge", "le"] : [criterion === "firstDay" ? "le" : "ge"];
      return [bounded("dateFrom", "dateTo"), settled.includes(op)];
    }
    default:
      return equality(criterion, op, String(value));
  }
}

function equality(criterion: Criterion, op: Comparison, value: string): Pushed | undefined {
  if (op === "ne" && criterion === "status") return [{ exceptStatus: value } as Filter, true];
  if (op !== "eq") return undefined;
  return criterion === "participant" ? [{ entityId: value }, false] : [{ [criterion]: value }, true];
}
