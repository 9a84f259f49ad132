import { dayNumberOfIso } from "../../text/dates/calendar.js";
import type { Expression } from "./expression.js";
import { invalid, unsupported } from "./refusals.js";

export interface Token {
  readonly text: string;
  /** Counted from 1. */
  readonly at: number;
  readonly literal: Expression | undefined;
}

const TOKEN = /'(?:[^']|'')*'(?!')|[(),]|[^\s(),']+|'/g;
const NUMBER = /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i;
const DATE = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/i;
const CONSTANTS = new Map(Object.entries({ true: true, false: false, null: null }));
const NUMBERS = new Map(Object.entries({ INF: Infinity, "-INF": -Infinity, NaN }));

export function filterTokens(filter: string): Token[] {
  return [...filter.matchAll(TOKEN)].map(({ 0: text, index }) => ({ text, at: index + 1, literal: literalOf(text) }));
}

function literalOf(text: string): Expression | undefined {
  if (text === "'")
    throw invalid("A string in $filter is not closed. Within a string, write a quote twice: 'O''Brien'.");
  if (text.startsWith("'")) return { op: "literal", type: "text", value: text.slice(1, -1).replaceAll("''", "'") };
  if (NUMBER.test(text) || NUMBERS.has(text))
    return { op: "literal", type: "number", value: NUMBERS.get(text) ?? Number(text) };
  if (/^\d{4}-/.test(text)) return dateLiteral(text);
  if (text.startsWith("@")) throw unsupported("A parameter alias", "Write the value into $filter.");
  const value = CONSTANTS.get(text.toLowerCase());
  return value === undefined ? undefined : { op: "literal", type: value === null ? "null" : "boolean", value };
}

/** A day counts as its midnight in UTC. Any later moment keeps its time, and so sorts between that day and the next. */
export function dateLiteral(text: string): Expression {
  const [, day = ""] = DATE.exec(text) ?? [];
  const moment = dayNumberOfIso(day) === null ? null : (new Date(text).toJSON() as string | null);
  if (!moment || !DATE.test(moment)) {
    throw invalid(`${text.slice(0, 60)} is not a date. Write one as 2019-06-14, or as 2019-06-14T09:30:00Z.`);
  }
  return { op: "literal", type: "date", value: moment.replace("T00:00:00.000Z", "") };
}
