import { batches } from "./batches.js";

export const OPERATIONS = ["CREATED", "UPDATED", "DELETED"] as const;
export type Operation = (typeof OPERATIONS)[number];

export type Change = readonly [operation: Operation, id: string];

/** Some changes of one transaction. Entries are numbered from 1, in the order of their commits. */
export interface FeedEntry {
  readonly number: number;
  readonly collection: string;
  /** ISO 8601. */
  readonly at: string;
  readonly changes: readonly Change[];
}

export interface FeedRange {
  readonly after: number;
  readonly limit: number;
  readonly collection?: string | undefined;
}

const ENTRY_SIZE = 200;

export function feedEntries(last: number, collection: string, changes: readonly Change[]): FeedEntry[] {
  const at = new Date().toISOString();
  return [...batches(changes, ENTRY_SIZE)].map(([changes], k) => ({ number: last + 1 + k, collection, at, changes }));
}
