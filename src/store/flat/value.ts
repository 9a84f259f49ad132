import type { Kind, PartKind } from "../records.js";

export const LIST_SEPARATOR = "; ";
/** Stands between the sentences of a quote that are not neighbours. */
export const ELLIPSIS = " … ";

/**
 * What a value is read from: the row's record, its item in one of that record's lists, the best source of a fact or
 * event group, or the record with an id. The best source has the pooled status, then the latest document date, the
 * highest confidence and the least id.
 */
export type Subject = "record" | "item" | "source" | { readonly kind: Kind; readonly id: Value };

/** A place in a subject, such as `date.iso`. The empty path is the subject itself. */
export interface Place {
  readonly of: Subject;
  readonly path: string;
}

/** Some of the pooled arguments in one role, the best first. */
export interface Fillers {
  readonly role: string;
  readonly having?: "date" | "money";
  readonly skip?: number;
  /** Whether all the rest are taken, and their values joined. Otherwise one is. */
  readonly all?: boolean;
}

/** How a cell is computed. It is data, so that the streamed tables and SQLite's views follow one definition. */
export type Value =
  | ({ readonly op: "field" | "isSet" | "length" | "joined" | "digits" } & Place)
  | { readonly op: "text"; readonly text: string }
  /** The first that is not null. */
  | { readonly op: "firstOf"; readonly values: readonly Value[] }
  /** Null if any is. */
  | { readonly op: "concat"; readonly values: readonly Value[] }
  | { readonly op: "partKey"; readonly kind: PartKind; readonly id: Value }
  | { readonly op: "label"; readonly value: Value; readonly labels: Readonly<Record<string, string>> }
  | { readonly op: "inList"; readonly list: string }
  | { readonly op: "quote"; readonly of: Subject }
  /** Within `value`, the item is the filler. */
  | ({ readonly op: "fillers"; readonly value: Value } & Fillers);

export const field = (path: string, of: Subject = "record"): Value => ({ op: "field", of, path });
export const item = (path = ""): Value => field(path, "item");
export const lookUp = (kind: Kind, id: Value, path: string): Value => field(path, { kind, id });
export const firstOf = (...values: Value[]): Value => ({ op: "firstOf", values });
export const concat = (...parts: (Value | string)[]): Value => ({
  op: "concat",
  values: parts.map((part) => (typeof part === "string" ? { op: "text", text: part } : part)),
});
