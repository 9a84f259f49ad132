import type { Cell, Column, ColumnType } from "../../store/flat/table.js";
import { countCodePoints } from "../../text/codePoints.js";

export type ExpressionType = Exclude<ColumnType, "integer"> | "null";
export const COMPARISONS = ["eq", "ne", "gt", "ge", "lt", "le"] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** A `$filter`, parsed and checked. */
export type Expression = { readonly type: ExpressionType } & (
  | { readonly op: "literal"; readonly value: Cell }
  | { readonly op: "column"; readonly column: Column }
  | { readonly op: "call"; readonly name: string; readonly operands: readonly Expression[] }
  /** The first operand of `in` is sought among the others. */
  | { readonly op: Comparison | "in" | "and" | "or" | "not"; readonly operands: readonly Expression[] }
);

interface FilterFunction {
  readonly takes: readonly ExpressionType[];
  readonly gives: ExpressionType;
  /** Is not called with null. A date is its text. */
  readonly apply: (one: string, other: string) => Cell;
}

const ofText = (gives: ExpressionType, apply: (text: string) => Cell): FilterFunction => ({
  takes: ["text"],
  gives,
  apply,
});
const ofTexts = (gives: ExpressionType, apply: FilterFunction["apply"]): FilterFunction => ({
  takes: ["text", "text"],
  gives,
  apply,
});
const ofDate = (start: number, end: number): FilterFunction => ({
  takes: ["date"],
  gives: "number",
  apply: (date) => Number(date.slice(start, end)),
});

export const FUNCTIONS: ReadonlyMap<string, FilterFunction> = new Map(
  Object.entries({
    contains: ofTexts("boolean", (text, part) => text.includes(part)),
    startswith: ofTexts("boolean", (text, part) => text.startsWith(part)),
    endswith: ofTexts("boolean", (text, part) => text.endsWith(part)),
    indexof: ofTexts("number", (text, part) =>
      text.includes(part) ? countCodePoints(text.slice(0, text.indexOf(part))) : -1,
    ),
    length: ofText("number", countCodePoints),
    tolower: ofText("text", (text) => text.toLowerCase()),
    toupper: ofText("text", (text) => text.toUpperCase()),
    trim: ofText("text", (text) => text.trim()),
    year: ofDate(0, 4),
    month: ofDate(5, 7),
    day: ofDate(8, 10),
  }),
);

const COMPARE: Readonly<Record<Comparison, (one: Cell, other: Cell) => boolean>> = {
  eq: (one, other) => one === other,
  ne: (one, other) => one !== other,
  gt: (one, other) => one !== null && other !== null && one > other,
  lt: (one, other) => one !== null && other !== null && one < other,
  ge: (one, other) => one === other || COMPARE.gt(one, other),
  le: (one, other) => one === other || COMPARE.lt(one, other),
};

/** As in OData, and unlike SQL, a comparison with null is true or false. Functions and logic pass null on. */
export function evaluate(expression: Expression, cellOf: (column: Column) => Cell): Cell {
  if (expression.op === "literal") return expression.value;
  if (expression.op === "column") return cellOf(expression.column);
  const values = expression.operands.map((operand) => evaluate(operand, cellOf));
  const [first = null, second = null] = values;
  switch (expression.op) {
    case "call":
      return values.includes(null) ? null : FUNCTIONS.get(expression.name)!.apply(String(first), String(second));
    case "in":
      return values.includes(first, 1);
    case "not":
      return first === null ? null : !first;
    case "and":
    case "or": {
      const deciding = expression.op === "or";
      return values.includes(deciding) ? deciding : values.includes(null) ? null : !deciding;
    }
    default:
      return COMPARE[expression.op](first, second);
  }
}

export function columnsIn(expression: Expression): Column[] {
  if (expression.op === "literal") return [];
  return expression.op === "column" ? [expression.column] : expression.operands.flatMap(columnsIn);
}
