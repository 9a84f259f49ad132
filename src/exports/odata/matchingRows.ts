import { batches } from "../../store/batches.js";
import type { Cell, Column } from "../../store/flat/table.js";
import { readCells } from "../tables/readCells.js";
import {
  BATCH_SIZE,
  comparePositions,
  findRecords,
  hasRowPerRecord,
  type Position,
  type Row,
  rowsOf,
  type Scan,
  scanRows,
} from "../tables/scanRows.js";
import { columnsIn, evaluate } from "./expression.js";
import type { Plan } from "./pushDown.js";

/** A scan with the part of `$filter` that the store cannot test. */
export type Search = Scan & Plan;

/** The rows that meet the whole `$filter`, in the table's own order. */
export async function* matchingRows(search: Search, after?: Position): AsyncGenerator<Row[]> {
  for await (const rows of search.ids ? namedRows(search, search.ids, after) : scanRows(search, after)) {
    yield await passing(search, rows);
  }
}

export async function passing({ store, rest }: Search, rows: Row[]): Promise<Row[]> {
  if (rest.length === 0) return rows;
  const columns = [...new Set(rest.flatMap(columnsIn))];
  const cells = await readCells(store, columns, rows);
  return rows.filter((_, at) => {
    const cellOf = (column: Column): Cell => cells[at]![columns.indexOf(column)] ?? null;
    return rest.every((condition) => evaluate(condition, cellOf) === true);
  });
}

export async function countRows(search: Search): Promise<number> {
  if (storeKnowsRows(search)) return search.store.count(search.table.kind, search.filter);
  let count = 0;
  for await (const rows of matchingRows(search)) count += rows.length;
  return count;
}

/** Like `matchingRows`, without the first `skip`. Where it can, it passes over them without loading them. */
export async function* rowsFrom(search: Search, after: Position | undefined, skip: number): AsyncGenerator<Row[]> {
  if (skip > 0 && storeKnowsRows(search)) {
    for await (const run of findRecords(search, after?.[0])) {
      const passed = run.slice(0, skip);
      if (passed.length > 0) after = [passed.at(-1)!.sortKey, 0];
      if ((skip -= passed.length) === 0) break;
    }
  }
  for await (const rows of matchingRows(search, after)) {
    yield rows.slice(skip);
    skip = Math.max(0, skip - rows.length);
  }
}

function storeKnowsRows(search: Search): boolean {
  return search.rest.length === 0 && hasRowPerRecord(search);
}

/** Loading by id gives no sort key, so these rows run by their records' ids. */
async function* namedRows(scan: Scan, ids: readonly string[], after?: Position): AsyncGenerator<Row[]> {
  for (const [some] of batches(ids.toSorted(), BATCH_SIZE)) {
    const rows = await rowsOf(
      scan,
      some.map((id) => ({ id, sortKey: id })),
    );
    yield rows.filter(({ position }) => !after || comparePositions(position, after) > 0);
  }
}
