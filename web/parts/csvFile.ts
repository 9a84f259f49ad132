import { stringify } from "csv-stringify/browser/esm/sync";
import { CSV_OPTIONS } from "../../src/text/csvOptions.js";

export type Row = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** With a column for each key of any row. The byte order mark is for Excel. */
export function csvFile(rows: readonly Row[]): Blob {
  const names = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const text = stringify([names, ...rows.map((row) => names.map((name) => row[name]))], CSV_OPTIONS);
  return new Blob(["\uFEFF", text], { type: "text/csv;charset=utf-8" });
}
