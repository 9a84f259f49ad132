import type { Kind } from "./records.js";

/**
 * Where a record comes in every list: by document id, then in text order. It is ASCII, so that all stores order it
 * alike, and one kind or one document's share of it is one range of an index.
 */
export function sortKey(kind: Kind, documentId: string, position = 0): string {
  return `${sortKeyPrefix(kind, documentId)}${String(position).padStart(7, "0")}`;
}

export function sortKeyPrefix(kind: Kind, documentId: string): string {
  return `${kind}:${documentId}:`;
}

export function isSortKey(kind: Kind, value: string): boolean {
  return new RegExp(`^${kind}:[0-9a-f]{24}:\\d{7}$`).test(value);
}
