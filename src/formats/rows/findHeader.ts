import { UserError } from "../../text/userError.js";
import { MOST_COLUMNS } from "../limits.js";
import { candidates, type ChosenColumns, noColumn, ROLES } from "./findColumns.js";
import { type TableRecord, tableRecords } from "./tableRecords.js";

export interface Header extends TableRecord {
  readonly delimiter: string;
}

const DELIMITERS = [",", ";", "\t", "|"];
const EXCEL_HINT = /^"?sep=([ -~\t])/i;
const MOST_ROWS_ABOVE = 20;

/** The row of column names and its delimiter, from the start of a file. Titles and notes may stand above it. */
export async function findHeader(start: string, format: "csv" | "tsv", chosen: ChosenColumns): Promise<Header> {
  const hint = EXCEL_HINT.exec(start)?.[1];
  const rows: Header[] = [];
  for (const delimiter of hint ? [hint] : DELIMITERS) rows.push(...(await firstRows(start, delimiter)));
  rows.sort((a, b) => a.line - b.line || width(b) - width(a));

  const names = (row: Header, role: (typeof ROLES)[number]): boolean => candidates(row.cells, role, chosen).length > 0;
  // A row of data may hold the word "text" too, but it is no wider than the header above it.
  const headers = rows.filter(
    (row) =>
      names(row, "text") &&
      (ROLES.filter((role) => names(row, role)).length > 1 ||
        rows.every(
          (above) => above.line >= row.line || above.delimiter !== row.delimiter || width(above) < width(row),
        )),
  );
  const [first] = headers;
  if (!first) throw noColumn("text", rows.toSorted((a, b) => width(b) - width(a))[0]?.cells ?? [], chosen);
  if (width(first) > 1) return first;
  // A lone "Content" may be a title.
  const below = headers.find((row) => ROLES.filter((role) => names(row, role)).length > 1);
  if (below) return below;
  const padded = rows.find(
    (row) => row.line === first.line && row.cells.length > 1 && width(row) === 1 && names(row, "text"),
  );
  // With one column nothing is a delimiter, and writers leave commas unquoted.
  return padded ?? { ...first, delimiter: hint ?? (format === "tsv" ? "\t" : "\0") };
}

async function firstRows(start: string, delimiter: string): Promise<Header[]> {
  const rows: Header[] = [];
  try {
    for await (const record of tableRecords(start.split(/(?<=\n)/), delimiter)) {
      if (record.cells.length <= MOST_COLUMNS) rows.push({ ...record, delimiter });
      if (rows.length > MOST_ROWS_ABOVE) break;
    }
  } catch (error) {
    // The start may end within a quoted cell.
    if (!(error instanceof UserError)) throw error;
  }
  return rows;
}

function width({ cells }: TableRecord): number {
  return cells.filter(Boolean).length;
}
