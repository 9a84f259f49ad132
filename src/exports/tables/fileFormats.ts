import { stringify } from "csv-stringify/sync";
import type { Cell } from "../../store/flat/table.js";

export interface FileFormat {
  readonly mediaType: string;
  head(names: readonly string[]): string;
  lines(names: readonly string[], rows: readonly Cell[][]): string;
}

/**
 * Where a spreadsheet may begin a formula: at the start of a cell, and after a semicolon, tab or line break, where one
 * that is set to another separator begins a new cell in spite of the quotes. csv-stringify guards only the first.
 */
const FORMULA_START = /(^\s*|[;\t\r\n]"*)(?=[=+\-@＝＋－＠])/g;

const csv: FileFormat = {
  mediaType: "text/csv; charset=utf-8; header=present",
  // Without the byte order mark, Excel reads the file in the system's code page.
  head: (names) => `\uFEFF${names.join(",")}\r\n`,
  lines: (_, rows) =>
    stringify([...rows], {
      record_delimiter: "\r\n",
      quoted_string: true,
      cast: { boolean: String, string: (text) => text.replace(FORMULA_START, "$1'") },
    }),
};

const jsonl: FileFormat = {
  mediaType: "application/x-ndjson; charset=utf-8",
  head: () => "",
  lines: (names, rows) =>
    rows.map((cells) => `${JSON.stringify(Object.fromEntries(names.map((name, at) => [name, cells[at]])))}\n`).join(""),
};

/** By file extension. */
export const FILE_FORMATS: ReadonlyMap<string, FileFormat> = new Map(Object.entries({ csv, jsonl }));
