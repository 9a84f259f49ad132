import { UserError } from "../../text/userError.js";
import { checkIsText } from "../decodeText.js";
import { peek } from "../peek.js";
import type { ReadOptions, RowOutcome } from "../readItem.js";
import { findColumns, noColumn, ROLES } from "./findColumns.js";
import { findHeader } from "./findHeader.js";
import { rowDocument, rowOutcome } from "./rowDocument.js";
import { tableRecords } from "./tableRecords.js";

const HEADER_WITHIN = 65_536;

export async function* readTable(
  text: AsyncGenerator<string>,
  format: "csv" | "tsv",
  { columns: chosen = {}, dateOrder }: ReadOptions,
): AsyncGenerator<RowOutcome> {
  const { head, all } = await peek(text, HEADER_WITHIN);
  const start = head.join("").slice(0, HEADER_WITHIN);
  checkIsText(start);
  if (!start.trim()) return;
  const header = await findHeader(start, format, chosen);
  const columns = findColumns(header.cells, chosen);
  const missing = ROLES.find((role) => chosen[role] && columns[role] === undefined);
  if (missing) throw noColumn(missing, header.cells, chosen);
  const width = header.cells.findLastIndex(Boolean) + 1;
  const names = distinct(header.cells.slice(0, width));

  let row = 0;
  for await (const { line, cells, fault } of tableRecords(all, header.delimiter)) {
    // Files that were joined end to end repeat their header.
    if (line <= header.line || header.cells.every((name, k) => name === (cells[k] ?? ""))) continue;
    yield rowOutcome(line, ++row, () => {
      if (fault) throw new UserError("INVALID_ROW", fault);
      const filled = cells.findLastIndex(Boolean) + 1;
      if (filled > width) {
        const remedy = `Put a cell that holds ${JSON.stringify(header.delimiter)} in quotes`;
        throw new UserError("INVALID_ROW", `The row has ${filled} cells, and the header has ${width}. ${remedy}.`);
      }
      return rowDocument(names, cells.slice(0, width), columns, dateOrder);
    });
  }
}

/** Keys for metadata, where a name may be blank or come twice. */
function distinct(names: readonly string[]): string[] {
  const seen = new Set([""]);
  return names.map((name, k) => {
    const key = seen.has(name) ? `${name || "column"} ${k + 1}` : name;
    seen.add(name);
    return key;
  });
}
