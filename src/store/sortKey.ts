import type { Kind } from "./records.js";
import { ENTITY_COUNTS, type EntityCount, isPooled, isShared, type SharedRecord } from "./sharedRecords.js";

/**
 * `sortKey` never changes, so a list in that order can be paged while it is written to. `rankKey` puts the most
 * mentioned entity or most reported statement first. `dateKey` runs by date, and leaves out what has none.
 * The key of an entity's count puts the highest first, and leaves out zero.
 */
export type Order = "sortKey" | "rankKey" | "dateKey" | `${EntityCount}Key`;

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
    case "census":
      return { sortKey: id };
    case "correction":
      return { sortKey: `correction:${record.madeAt}:${id}` };
    case "job":
      return { sortKey: `job:${mostFirst(Date.parse(record.createdAt), 14)}:${id}` };
    case "task":
      return { sortKey: `task:${record.turn}:${id}` };
    case "failure":
      return { sortKey: `failure:${String(record.index).padStart(7, "0")}:${id}` };
    case "entity": {
      const counted = ENTITY_COUNTS.filter((count) => record[count] > 0).map(
        (count) => [`${count}Key`, `${mostFirst(record[count], 10)}:${id}`] as const,
      );
      return { sortKey: id, rankKey: `${mostFirst(record.mentionCount, 12)}:${id}`, ...Object.fromEntries(counted) };
    }
    default: {
      const day = record.date?.earliest ?? record.firstReported;
      const rank = mostFirst(record.documentCount, 10) + mostFirst(Math.round(record.confidence * 1000), 4);
      return { sortKey: id, rankKey: `${rank}:${id}`, ...(day && { dateKey: `${day}:${id}` }) };
    }
  }
}

/** The count in the key of an entity's count. */
export function countInKey(key: string): number {
  const digits = key.indexOf(":");
  return 10 ** digits - 1 - Number(key.slice(0, digits));
}

export function sortsById(kind: Kind): boolean {
  return kind === "entity" || isPooled(kind);
}

export function isSortKey(kind: Kind, value: string, order: Order = "sortKey"): boolean {
  if (!isShared(kind)) return new RegExp(`^${kind}:[0-9a-f]{24}:\\d{7}$`).test(value);
  const lead =
    order === "dateKey"
      ? "[\\d-]+-\\d\\d:"
      : order !== "sortKey"
        ? "\\d+:"
        : sortsById(kind)
          ? ""
          : `${kind}:[\\dTZ:.-]+:`;
  return new RegExp(`^${lead}${kind}:[0-9a-f]{24}$`).test(value);
}
