import { normaliseDate } from "../../text/normaliseDate.js";
import { normaliseMoney } from "../../text/normaliseMoney.js";
import type { Mention } from "./resolver.js";

/** The days that a date may mean, or the amounts of a currency that a sum may be rounded from. */
export interface ValueRange {
  readonly unit: string;
  readonly least: number;
  readonly most: number;
}

const ROUNDING = 0.05;

/** Undefined for a relative date, and for anything that is no value. */
export function valueRangeOf({ form, type, text }: Mention): ValueRange | undefined {
  if (form !== "VALUE") return undefined;
  const date = type === "TIME" ? normaliseDate(text, { documentDate: null, future: false }) : null;
  if (date) return { unit: "day", least: Date.parse(date.earliest), most: Date.parse(date.latest) };
  const sum = type === "MONEY" ? normaliseMoney(text) : null;
  if (!sum) return undefined;
  const slack = Math.abs(sum.amount) * ROUNDING;
  return { unit: sum.currency ?? "", least: sum.amount - slack, most: sum.amount + slack };
}

export function rangesConflict(a: ValueRange | undefined, b: ValueRange | undefined): boolean {
  return a !== undefined && a.unit === b?.unit && (a.most < b.least || b.most < a.least);
}
