import { munkres } from "munkres";
import { groupBy } from "../text/groupBy.js";

export interface Edge {
  readonly row: number;
  readonly column: number;
}

/** The edges of greatest total weight that share no row and no column. Weights are positive. */
export function bestMatching<T extends Edge>(edges: readonly T[], weightOf: (edge: T) => number): T[] {
  // The solver is cubic and wants a full table, so it gets one connected part at a time.
  return connectedParts(edges).flatMap((part) => {
    if (part.length === 1) return part;
    const rows = [...groupBy(part, ({ row }) => row).values()];
    const columns = new Map([...new Set(part.map(({ column }) => column))].map((column, k) => [column, k]));
    const costs = rows.map((row) => {
      const line = new Float64Array(columns.size);
      for (const edge of row) line[columns.get(edge.column)!] = -weightOf(edge);
      return line;
    });
    return munkres(costs).flatMap(([row, k]) => rows[row]!.filter(({ column }) => columns.get(column) === k));
  });
}

function connectedParts<T extends Edge>(edges: readonly T[]): T[][] {
  const [byRow, byColumn] = [groupBy(edges, ({ row }) => row), groupBy(edges, ({ column }) => column)];
  return edges.flatMap((first) => {
    if (!byRow.has(first.row)) return [];
    const part = new Set([first]);
    for (const { row, column } of part) {
      for (const edge of [...(byRow.get(row) ?? []), ...(byColumn.get(column) ?? [])]) part.add(edge);
      byRow.delete(row);
      byColumn.delete(column);
    }
    return [[...part]];
  });
}
