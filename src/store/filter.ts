import type { Status } from "../extraction/documentGraph.js";
import type { Kind } from "./records.js";

/** All that is given must hold. `text` and names match where each of their words occurs, as `searchWords` cuts them. */
export interface Filter {
  readonly collection?: string;
  /** In any one of these. */
  readonly collections?: readonly string[];
  readonly documentIds?: readonly string[];
  readonly externalId?: string;
  readonly extracted?: boolean;
  /** Whether a document was read by a model other than `modelVersion`. One that is unread is not stale. */
  readonly stale?: { readonly is: boolean; readonly modelVersion: string };
  readonly type?: string;
  /** Of an entity, its aliases count too. */
  readonly name?: string;
  /** Like `name`, but each word need only begin one. */
  readonly prefix?: string;
  readonly named?: boolean;
  readonly status?: Status;
  readonly exceptStatus?: Status;
  readonly minConfidence?: number;
  readonly maxConfidence?: number;
  readonly minDocuments?: number;
  readonly crossSentence?: boolean;
  readonly generic?: boolean;
  readonly ended?: boolean;
  readonly reviewed?: boolean;
  readonly disputed?: boolean;
  /** Inclusive bounds, as `YYYY-MM-DD`, which the date must overlap. */
  readonly dateFrom?: string;
  readonly dateTo?: string;
  /** Only what has a place in the order `dateKey`. */
  readonly dated?: true;
  /** Each entry must be met by one argument. */
  readonly arguments?: readonly { readonly role?: string; readonly name?: string; readonly entityId?: string }[];
  /** Sought in a document's text, a statement's evidence, or the sentences that mention a chain. */
  readonly text?: string;
  /** The entity that a chain is, a document mentions, or a statement has as an argument. */
  readonly entityId?: string;
  /** With `entityId`, whether the entity is the place of a fact or an event group, or takes part in it. */
  readonly asPlace?: boolean;
  readonly factId?: string;
  readonly eventGroupId?: string;
  readonly jobId?: string;
  /** Of a job or a task. */
  readonly state?: string;
  readonly variants?: readonly string[];
}

export const OWNERS = ["entityId", "factId", "eventGroupId", "jobId"] as const;
/** The criteria that name a record, from which a search can start. */
export type Owner = (typeof OWNERS)[number];

type Scope = "collection" | "documentIds";
type Dates = "dateFrom" | "dateTo";
type Confidence = "minConfidence" | "maxConfidence";
type Statement =
  Dates | Confidence | "type" | "status" | "exceptStatus" | "crossSentence" | "arguments" | "text" | "entityId";
type Pooled = Statement | "collection" | "disputed" | "minDocuments" | "dated" | "asPlace";

interface Criteria {
  document: Scope | Dates | "externalId" | "extracted" | "stale" | "text" | "entityId";
  sentence: Scope;
  mention: Scope;
  entityChain: Scope | "type" | "name" | "named" | "minConfidence" | "text" | "entityId" | "variants";
  eventMention: Scope;
  event: Scope | Statement | "generic" | "eventGroupId" | "variants";
  relation: Scope | Statement | "ended" | "reviewed" | "factId" | "variants";
  entity: "collection" | "type" | "name" | "prefix" | "externalId" | "minDocuments";
  fact: Pooled | "ended" | "reviewed";
  eventGroup: Pooled;
  correction: "collection";
  census: "collection" | "collections";
  memo: never;
  job: "collection" | "state";
  task: "jobId" | "state";
  failure: "jobId";
}

/** The criteria that make sense for one kind of record. */
export type FilterOf<K extends Kind> = Pick<Filter, Criteria[K] | "collections">;
