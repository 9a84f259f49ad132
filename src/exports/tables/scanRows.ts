import { setImmediate } from "node:timers/promises";
import { batches } from "../../store/batches.js";
import type { Filter } from "../../store/filter.js";
import type { Table, TableKind } from "../../store/flat/table.js";
import { loadById } from "../../store/loadAll.js";
import type { Records } from "../../store/records.js";
import type { Found, Store } from "../../store/store.js";

/** How many records are read before other requests get their turn. */
export const BATCH_SIZE = 100;
/** Ids are found in growing runs, since a store repeats a search by words for each. */
const LONGEST_RUN = 6400;

/** Where a row comes in its table: its record's sort key, then its place among that record's rows. */
export type Position = readonly [sortKey: string, index: number];

/** A row whose cells are yet to be read. */
export interface Row {
  readonly record: Records[TableKind];
  readonly position: Position;
  readonly list?: string;
  readonly item?: unknown;
}

/** One reader's view of one table. */
export interface Scan {
  readonly store: Store;
  readonly table: Table;
  readonly filter: Filter;
  /** Ends the reading. */
  readonly signal: AbortSignal;
}

/** The rows of the records that pass the filter, in batches, some of them empty. */
export async function* scanRows(scan: Scan, after?: Position): AsyncGenerator<Row[]> {
  // A record with several rows may have some left.
  const start = after && (scan.table.lists ? justBefore(after[0]) : after[0]);
  for await (const run of findRecords(scan, start)) {
    for (const [found] of batches(run, BATCH_SIZE)) {
      const rows = await rowsOf(scan, found);
      yield after ? rows.filter(({ position }) => comparePositions(position, after) > 0) : rows;
    }
  }
}

export async function* findRecords(scan: Scan, after?: string): AsyncGenerator<Found[]> {
  for (let limit = BATCH_SIZE; ; limit = Math.min(4 * limit, LONGEST_RUN)) {
    await takeTurns(scan);
    const found = await scan.store.find(scan.table.kind, filterOf(scan), { after, limit });
    yield found;
    if (found.length < limit) return;
    after = found.at(-1)!.sortKey;
  }
}

/** The rows of those records that still exist, and belong in the table. */
export async function rowsOf(scan: Scan, found: readonly Found[]): Promise<Row[]> {
  const { kind, types, lists } = scan.table;
  await takeTurns(scan);
  const records = await loadById(
    scan.store,
    kind,
    found.map(({ id }) => id),
  );
  return found.flatMap(({ id, sortKey }): Row[] => {
    const record = records.get(id);
    if (!record || (types && !("type" in record && types.includes(record.type)))) return [];
    if (!lists) return [{ record, position: [sortKey, 0] }];
    return lists
      .flatMap((list) => (Reflect.get(record, list) as unknown[]).map((item) => ({ list, item })))
      .map((entry, index) => ({ ...entry, record, position: [sortKey, index] }));
  });
}

/** The scan's filter, with the table's own type. */
export function filterOf({ table: { types }, filter }: Pick<Scan, "table" | "filter">): Filter {
  return types?.length === 1 ? { ...filter, type: types[0]! } : filter;
}

/** Whether the rows are just the records that the store finds, so that it can count and skip them. */
export function hasRowPerRecord(scan: Scan): boolean {
  const { lists, types } = scan.table;
  return !lists && (!types || types.includes(filterOf(scan).type ?? ""));
}

export function comparePositions([key, index]: Position, [otherKey, otherIndex]: Position): number {
  return key === otherKey ? index - otherIndex : key < otherKey ? -1 : 1;
}

/** SQLite answers without ever leaving the thread, so awaiting it lets no other request in. */
async function takeTurns({ signal }: Scan): Promise<void> {
  await setImmediate();
  signal.throwIfAborted();
}

/** The sort keys of one kind are of one length, so none lies between this and the key. */
function justBefore(sortKey: string): string {
  return sortKey.slice(0, -1) + String.fromCharCode(sortKey.charCodeAt(sortKey.length - 1) - 1);
}
