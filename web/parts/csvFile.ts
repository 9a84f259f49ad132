import { stringify } from "csv-stringify/browser/esm/sync";
import { withoutFormulas } from "../../src/text/withoutFormulas.js";

export type Row = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** With a column for each key of any row. The byte order mark is for Excel. */
export function csvFile(rows: readonly Row[]): Blob {
  const names = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const text = stringify([names, ...rows.map((row) => names.map((name) => row[name]))], {
    record_delimiter: "\r\n",
    quoted_string: true,
    cast: { boolean: String, string: withoutFormulas },
  });
  return new Blob(["\uFEFF", text], { type: "text/csv;charset=utf-8" });
}
