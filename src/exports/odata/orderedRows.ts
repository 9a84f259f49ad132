import type { Cell } from "../../store/flat/table.js";
import { readCells } from "../tables/readCells.js";
import { comparePositions, type Position } from "../tables/scanRows.js";
import { matchingRows, type Search } from "./matchingRows.js";
import type { Ordering } from "./queryOptions.js";

/** Where a row comes under `$orderby`: by its values, and among equals by its place in the table. */
export interface Rank {
  readonly recordId: string;
  readonly position: Position;
  readonly values: readonly Cell[];
}

/** A stretch of the ordered rows. */
export interface Window {
  readonly ranks: readonly Rank[];
  /** Whether no row comes after it. */
  readonly last: boolean;
}

export const WINDOW_ROWS = 50_000;
const WINDOW_CHARACTERS = 8_000_000;

/** The first `size` rows after `after`, or as many as fit. It reads the table once, and holds at most two windows. */
export async function nextWindow(
  search: Search,
  orderBy: readonly Ordering[],
  after: Rank | undefined,
  size: number,
): Promise<Window> {
  const compare = (one: Rank, other: Rank): number => compareRanks(orderBy, one, other);
  const columns = orderBy.map(({ column }) => column);
  const ranks: Rank[] = [];
  let characters = 0;
  /** The least rank that was dropped. */
  let bound: Rank | undefined;

  const trim = (): void => {
    ranks.sort(compare);
    let kept = 0;
    for (characters = 0; kept < Math.min(size, ranks.length) && characters < WINDOW_CHARACTERS; kept++) {
      characters += lengthOf(ranks[kept]!);
    }
    bound = ranks[kept] ?? bound;
    ranks.length = kept;
  };

  for await (const rows of matchingRows(search)) {
    const cells = await readCells(search.store, columns, rows);
    for (const [at, { record, position }] of rows.entries()) {
      const rank = { recordId: record.id, position, values: cells[at]! };
      if ((after && compare(rank, after) <= 0) || (bound && compare(rank, bound) > 0)) continue;
      ranks.push(rank);
      characters += lengthOf(rank);
    }
    if (ranks.length >= 2 * size || characters >= 2 * WINDOW_CHARACTERS) trim();
  }
  trim();
  return { ranks, last: !bound };
}

/** Null comes before every value. */
export function compareRanks(orderBy: readonly Ordering[], one: Rank, other: Rank): number {
  for (let at = 0; at < orderBy.length; at++) {
    const [a, b] = [one.values[at] ?? null, other.values[at] ?? null];
    if (a === b) continue;
    const ascending = a === null || (b !== null && a < b);
    return ascending === orderBy[at]!.descending ? 1 : -1;
  }
  return comparePositions(one.position, other.position);
}

function lengthOf({ values }: Rank): number {
  return values.reduce<number>((sum, value) => sum + (typeof value === "string" ? value.length : 0), 0);
}
