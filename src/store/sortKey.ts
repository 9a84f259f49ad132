import type { Kind } from "./records.js";
import { isPooled, isShared, type SharedRecord } from "./sharedRecords.js";

/**
 * `sortKey` never changes, so a list in that order can be paged while it is written to. `rankKey` puts the most
 * mentioned entity or most reported statement first. `dateKey` runs by date, and leaves out what has none.
 */
export type Order = "sortKey" | "rankKey" | "dateKey";

/**
 * Where a document or a part comes in every list: by document id, then in text order. It is ASCII, so that all stores
 * order it alike, and one kind or one document's share of it is one range of an index.
 */
export function sortKey(kind: Kind, documentId: string, position = 0): string {
  return `${sortKeyPrefix(kind, documentId)}${String(position).padStart(7, "0")}`;
}

export function sortKeyPrefix(kind: Kind, documentId: string): string {
  return `${kind}:${documentId}:`;
}

export function orderKeys(record: SharedRecord): Partial<Record<Order, string>> {
  const { id } = record;
  const mostFirst = (count: number, digits: number): string => String(10 ** digits - 1 - count).padStart(digits, "0");
  switch (record.kind) {
    case "memo":
      return {};
    case "correction":
      return { sortKey: `correction:${record.madeAt}:${id}` };
    case "job":
      return { sortKey: `job:${mostFirst(Date.parse(record.createdAt), 14)}:${id}` };
    case "task":
      return { sortKey: `task:${record.turn}:${id}` };
    case "failure":
      return { sortKey: `failure:${String(record.index).padStart(7, "0")}:${id}` };
    case "entity":
      return { sortKey: id, rankKey: `${mostFirst(record.mentionCount, 12)}:${id}` };
    default: {
      const day = record.date?.earliest ?? record.firstReported;
      const rank = mostFirst(record.documentCount, 10) + mostFirst(Math.round(record.confidence * 1000), 4);
      return { sortKey: id, rankKey: `${rank}:${id}`, ...(day && { dateKey: `${day}:${id}` }) };
    }
  }
}

export function sortsById(kind: Kind): boolean {
  return kind === "entity" || isPooled(kind);
}

export function isSortKey(kind: Kind, value: string, order: Order = "sortKey"): boolean {
  if (!isShared(kind)) return new RegExp(`^${kind}:[0-9a-f]{24}:\\d{7}$`).test(value);
  const lead = {
    sortKey: sortsById(kind) ? "" : `${kind}:[\\dTZ:.-]+:`,
    rankKey: "\\d+:",
    dateKey: "[\\d-]+-\\d\\d:",
  };
  return new RegExp(`^${lead[order]}${kind}:[0-9a-f]{24}$`).test(value);
}
