import type { DateValue, MoneyValue } from "../../text/values.js";

const INTEGERS = /^(index|start|end)$|Count$/;

/** Neo4j holds no maps, so dates and sums are spread over plain properties. `projection` puts them together again. */
export function toProperties(record: object, fields: readonly string[]): Record<string, unknown> {
  const properties: Record<string, unknown> = {};
  for (const field of fields) {
    const value = (record as Record<string, unknown>)[field];
    if (value === null) continue;
    if (field === "date" && typeof value === "object") {
      const { iso, precision, earliest, latest } = value as DateValue;
      Object.assign(properties, { date: iso, datePrecision: precision, dateEarliest: earliest, dateLatest: latest });
    } else if (field === "money") {
      const { amount, currency } = value as MoneyValue;
      Object.assign(properties, { amount, currency });
    } else {
      // The driver sends every JavaScript number as a float.
      properties[field] = INTEGERS.test(field) ? BigInt(value as number) : value;
    }
  }
  return properties;
}

/** The entries of a Cypher map that holds these fields of the node or relationship `v`. */
export function projection(v: string, fields: readonly string[]): string[] {
  return fields.map((field) => {
    if (field === "date") {
      const date = `{iso: ${v}.date, precision: ${v}.datePrecision, earliest: ${v}.dateEarliest, latest: ${v}.dateLatest}`;
      return `date: CASE WHEN ${v}.datePrecision IS NULL THEN ${v}.date ELSE ${date} END`;
    }
    if (field !== "money") return `${field}: ${v}.${field}`;
    return `money: CASE WHEN ${v}.amount IS NOT NULL THEN {amount: ${v}.amount, currency: ${v}.currency} END`;
  });
}
