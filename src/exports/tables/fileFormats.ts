import { stringify } from "csv-stringify/sync";
import type { Cell } from "../../store/flat/table.js";
import { CSV_OPTIONS } from "../../text/csvOptions.js";

export interface FileFormat {
  readonly mediaType: string;
  head(names: readonly string[]): string;
  lines(names: readonly string[], rows: readonly Cell[][]): string;
}

const csv: FileFormat = {
  mediaType: "text/csv; charset=utf-8; header=present",
  // Without the byte order mark, Excel reads the file in the system's code page.
  head: (names) => `\uFEFF${names.join(",")}\r\n`,
  lines: (_, rows) => stringify([...rows], CSV_OPTIONS),
};

const jsonl: FileFormat = {
  mediaType: "application/x-ndjson; charset=utf-8",
  head: () => "",
  lines: (names, rows) =>
    rows.map((cells) => `${JSON.stringify(Object.fromEntries(names.map((name, at) => [name, cells[at]])))}\n`).join(""),
};

/** By file extension. */
export const FILE_FORMATS: ReadonlyMap<string, FileFormat> = new Map(Object.entries({ csv, jsonl }));
