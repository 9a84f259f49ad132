import type { Status } from "../extraction/documentGraph.js";
import type { Kind } from "./records.js";

/** All that is given must hold. `text` and names match where each of their words occurs, as `searchWords` cuts them. */
export interface Filter {
  readonly collection?: string;
  readonly documentIds?: readonly string[];
  readonly externalId?: string;
  readonly extracted?: boolean;
  /** Whether a document was read by a model other than `modelVersion`. One that is unread is not stale. */
  readonly stale?: { readonly is: boolean; readonly modelVersion: string };
  readonly type?: string;
  readonly name?: string;
  readonly named?: boolean;
  readonly status?: Status;
  readonly minConfidence?: number;
  readonly crossSentence?: boolean;
  readonly generic?: boolean;
  readonly ended?: boolean;
  /** Inclusive bounds, as `YYYY-MM-DD`, which the date must overlap. */
  readonly dateFrom?: string;
  readonly dateTo?: string;
  /** Each entry must be met by one argument. */
  readonly arguments?: readonly { readonly role?: string; readonly name?: string }[];
  /** Sought in a document's text, a statement's evidence, or the sentences that mention a chain. */
  readonly text?: string;
}

type Scope = "collection" | "documentIds";
type Dates = "dateFrom" | "dateTo";
type Statement = Scope | Dates | "type" | "status" | "minConfidence" | "crossSentence" | "arguments" | "text";

interface Criteria {
  document: Scope | Dates | "externalId" | "extracted" | "stale" | "text";
  sentence: Scope;
  mention: Scope;
  entityChain: Scope | "type" | "name" | "named" | "minConfidence" | "text";
  eventMention: Scope;
  event: Statement | "generic";
  relation: Statement | "ended";
}

/** The criteria that make sense for one kind of record. */
export type FilterOf<K extends Kind> = Pick<Filter, Criteria[K]>;
