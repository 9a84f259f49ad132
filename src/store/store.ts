import type { Bucket, Dimension } from "./dimensions.js";
import type { Change, FeedEntry, FeedRange } from "./feed.js";
import type { Filter, FilterOf, Owner } from "./filter.js";
import type { DocumentRecord, Kind, LinkedKind, Parts, Records } from "./records.js";
import type { PooledKind, SharedRecord } from "./sharedRecords.js";
import type { Order } from "./sortKey.js";

export interface Found {
  readonly id: string;
  /** Its key in the order that was asked for. Pass it as `after` to go on from here. */
  readonly sortKey: string;
}

export interface Range {
  readonly after?: string | undefined;
  readonly limit?: number | undefined;
  readonly order?: Order | undefined;
  /** From the end of that order. `after` then leads to lesser keys. */
  readonly backwards?: boolean | undefined;
}

/** A document as it is put: the model version comes with its graph. */
export type NewDocument = Omit<DocumentRecord, "kind" | "modelVersion">;

/** A document as the caller last saw it. */
export type DocumentVersion = Pick<DocumentRecord, "id" | "contentHash">;

export interface StoreReader {
  /** The records that exist, in no particular order. */
  load<K extends Kind>(kind: K, ids: readonly string[]): Promise<Records[K][]>;
  /** Texts are kept out of document records, since one may be megabytes long. */
  loadTexts(documentIds: readonly string[]): Promise<(DocumentVersion & { readonly text: string })[]>;
  find<K extends Kind>(kind: K, filter: FilterOf<K>, range?: Range): Promise<Found[]>;
  count<K extends Kind>(kind: K, filter: FilterOf<K>): Promise<number>;
}

/** Two entities that are arguments of one fact. */
export type Edge = readonly [from: string, factId: string, to: string];

/** Where a stored chain, event or relation now leads. */
export interface Link {
  readonly kind: LinkedKind;
  readonly id: string;
  readonly target: string;
  readonly variant: string | null;
}

/** All that one transaction does to one collection. */
export interface Writes {
  /** Without `text`, a stored document keeps its own. */
  readonly documents: readonly { readonly record: DocumentRecord; readonly text?: string | undefined }[];
  readonly deletedDocuments: readonly string[];
  /** Each replaces all that was in its document. With `onlyRelations`, nothing else differs but for `links`. */
  readonly graphs: readonly {
    readonly documentId: string;
    readonly parts: Parts | null;
    readonly onlyRelations?: boolean;
  }[];
  readonly links: readonly Link[];
  readonly saved: readonly SharedRecord[];
  readonly removed: readonly Pick<SharedRecord, "kind" | "id">[];
  readonly changes: readonly Change[];
}

export const NO_WRITES: Writes = {
  documents: [],
  deletedDocuments: [],
  graphs: [],
  links: [],
  saved: [],
  removed: [],
  changes: [],
};

export type Plan<T> = (reader: StoreReader) => Promise<readonly [writes: Writes | null, result: T]>;

export interface Store extends StoreReader {
  /** Which store this is, for people. It holds no credentials. */
  readonly description: string;
  /** A `find` for each of many values of one criterion, in one trip. The answers are in the order of `ids`. */
  findEach(kind: Kind, owner: Owner, ids: readonly string[], filter: Filter, range: Range): Promise<Found[][]>;
  countEach(kind: Kind, owner: Owner, ids: readonly string[], filter: Filter): Promise<number[]>;
  /** The largest buckets, and of equal ones those with the least values. What lacks a dimension is in none. */
  countBy(kind: PooledKind, filter: Filter, dimensions: readonly Dimension[], limit: number): Promise<Bucket[]>;
  /** The edges from these entities through the facts that pass, in no particular order. */
  edges(entityIds: readonly string[], filter: FilterOf<"fact">, limit: number): Promise<Edge[]>;
  /** Those that hold a document, in no particular order. */
  collections(): Promise<string[]>;
  readFeed(range: FeedRange): Promise<FeedEntry[]>;
  /** The number of the feed's last entry, of all or of one collection, or 0. */
  feedLength(collection?: string): Promise<number>;
  /**
   * One transaction: `plan` reads, and says what to write. Writers of one collection take turns, across processes too.
   * `plan` may be called again after a deadlock. A lone surrogate is kept as U+FFFD.
   */
  write<T>(collection: string, plan: Plan<T>): Promise<T>;
  /** Waits for the writes in progress. */
  close(): Promise<void>;
}
