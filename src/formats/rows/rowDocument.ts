import { UserError } from "../../text/userError.js";
import { present } from "../present.js";
import { quoted } from "../quoted.js";
import type { DateOrder, ReadDocument, Role, RowOutcome } from "../readItem.js";
import { readStatedDate } from "../readStatedDate.js";
import type { Columns } from "./findColumns.js";

// What databases, R, pandas and spreadsheets write for no value.
const NO_VALUE = /^(?:null|none|nan|nat|#?n\/?a|\\N|[-–—]|0000-00-00(?: 00:00:00)?)$/i;
const ROUNDED_NUMBER = /^\d(?:[.,]\d+)?E\+\d\d$/i;

/** The document in a row of a table or of JSON. Throws a UserError. */
export function rowDocument(
  names: readonly string[],
  values: readonly unknown[],
  columns: Columns,
  dateOrder?: DateOrder,
): ReadDocument {
  const refusal = (role: Role, fault: string, code = "INVALID_ROW"): UserError =>
    new UserError(
      code,
      `The ${role} in ${quoted(names[columns[role]!]!)} ${fault}.`,
      role === "id" ? "externalId" : role,
    );
  const field = (role: Role): string => {
    const value = values[columns[role] ?? -1] ?? "";
    if (typeof value === "string") return value;
    if (typeof value !== "number" || role === "text") throw refusal(role, "must be a string");
    if (Math.abs(value) > Number.MAX_SAFE_INTEGER)
      throw refusal(role, "is too large a number to keep. Put it in quotes");
    return String(value);
  };
  const stated = (role: Role): string => (NO_VALUE.test(field(role).trim()) ? "" : field(role).trim());

  const text = field("text");
  if (!/\S/.test(text)) throw refusal("text", "is empty", "EMPTY_TEXT");
  const externalId = stated("id");
  // Rounded ids collide, and one document would replace another.
  if (ROUNDED_NUMBER.test(externalId))
    throw refusal("id", `is ${externalId}, a number that a spreadsheet has rounded. Save the column as text`);
  const date = stated("date");
  return present({
    text,
    externalId,
    title: field("title").trim(),
    url: stated("url"),
    date: date && readStatedDate(date, dateOrder),
    metadata: otherColumns(names, values, columns),
  });
}

function otherColumns(names: readonly string[], values: readonly unknown[], columns: Columns): object | undefined {
  const used = Object.values(columns);
  const entries = values.flatMap((value, k): [string, unknown][] => {
    if (used.includes(k) || value === "" || value === null) return [];
    // As in the API's own input. A key that the row also has keeps the whole object in its place.
    const isInput =
      names[k] === "metadata" &&
      isObject(value) &&
      !names.some((name, n) => !used.includes(n) && Object.hasOwn(value, name));
    return isInput ? Object.entries(value) : [[names[k]!, value]];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function rowOutcome(line: number, row: number, read: () => ReadDocument): RowOutcome {
  try {
    return { line, row, document: read() };
  } catch (error) {
    if (error instanceof UserError) return { line, error: error as UserError };
    throw error;
  }
}
