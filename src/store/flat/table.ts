import type { Value } from "./value.js";

export type TableKind = "document" | "entityChain" | "event" | "relation" | "entity" | "fact" | "eventGroup";

/** A date is a day, as `YYYY-MM-DD`. */
export type ColumnType = "text" | "integer" | "number" | "boolean" | "date";

export type Cell = string | number | boolean | null;

/**
 * What a condition on a column tells a store about the records to read. Most are named as in `Filter`.
 * `key` begins with the record's id. `participant` is an entity among the record's arguments.
 */
export type Criterion =
  | ("key" | "id" | "documentIds" | "factId" | "eventGroupId" | "entityId" | "participant")
  | ("collection" | "externalId" | "type" | "status")
  | ("extracted" | "named" | "generic" | "crossSentence" | "ended" | "disputed" | "reviewed")
  | ("confidence" | "documentCount" | "firstDay" | "lastDay");

export interface Column {
  readonly name: string;
  readonly type: ColumnType;
  readonly value: Value;
  readonly criterion?: Criterion | undefined;
}

export interface Table {
  readonly name: string;
  readonly description: string;
  /** The records that give its rows. */
  readonly kind: TableKind;
  /** Only the records of these types. */
  readonly types?: readonly string[];
  /** A row for each item of these lists of a record. Without them, a record is one row. */
  readonly lists?: readonly string[];
  /** The first is the key. */
  readonly columns: readonly Column[];
  /** The table that holds all its rows, under which it is listed. */
  readonly partOf?: string;
}

/** In the key of an item's row, it follows the record's id. No id holds one. */
export const KEY_SEPARATOR = "~";
