import type { UserError } from "../text/userError.js";
import type { Format } from "./format.js";

export type Role = "text" | "id" | "title" | "url" | "date";
export type DateOrder = "dmy" | "mdy";

export interface ReadOptions {
  format?: Format;
  /** The column or key of each field, where its name is not a usual one. "" leaves a field out. */
  columns?: Partial<Record<Role, string>>;
  dateOrder?: DateOrder;
  /** A WHATWG label. It overrules what the file or its media type declares, but not a byte-order mark. */
  encoding?: string;
  /** The most bytes that the file may unpack to. */
  maxBytes?: number;
  /** Is told the size of each unpacked piece, and may throw a UserError to end the file. */
  onBytes?: (count: number) => void;
}

export interface ReadDocument {
  text: string;
  externalId?: string;
  title?: string;
  url?: string;
  /** `YYYY-MM-DD`. */
  date?: string;
  metadata?: object;
}

/** `row` counts the rows of data from 1, the bad ones included. */
export type Outcome = { document: ReadDocument; row?: number } | { error: UserError };

/** An error's message does not repeat the place. */
export type ReadItem = { place: string } & Outcome;

export type RowOutcome = { line: number } & Outcome;
