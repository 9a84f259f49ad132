import type { FileFormat } from "./fileFormats.js";
import { readCells } from "./readCells.js";
import { type Scan, scanRows } from "./scanRows.js";

/** A table as a file, in pieces. The first comes only once the store has answered, so a refusal comes before any. */
export async function* tableFile(scan: Scan, format: FileFormat): AsyncGenerator<string, void> {
  const { columns } = scan.table;
  const names = columns.map(({ name }) => name);
  let head = format.head(names);
  for await (const rows of scanRows(scan)) {
    yield head + format.lines(names, await readCells(scan.store, columns, rows));
    head = "";
  }
  yield head;
}
