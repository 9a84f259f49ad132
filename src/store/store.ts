import type { DocumentGraph } from "../extraction/documentGraph.js";
import type { FilterOf } from "./filter.js";
import type { DocumentDetails, DocumentRecord, Kind, Records } from "./records.js";

export interface Found {
  readonly id: string;
  /** Pass it as `after` to go on from here. */
  readonly sortKey: string;
}

export interface Range {
  readonly after?: string | undefined;
  readonly limit?: number | undefined;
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
  /** In the order of `sortKey`. */
  find<K extends Kind>(kind: K, filter: FilterOf<K>, range?: Range): Promise<Found[]>;
  count<K extends Kind>(kind: K, filter: FilterOf<K>): Promise<number>;
}

/** Each write is one transaction, and writers of one document take turns. A lone surrogate is kept as U+FFFD. */
export interface Store extends StoreReader {
  /** Which store this is, for people. It holds no credentials. */
  readonly description: string;
  /** Creates or replaces a document with all that was in it. Without a graph, it is left unread. */
  put(document: NewDocument, text: string, graph: DocumentGraph | null): Promise<void>;
  /** Replaces only the graph. Does nothing, and gives false, where the document is gone or has other content. */
  putGraph(document: DocumentVersion, graph: DocumentGraph): Promise<boolean>;
  /** Replaces only the details, on the same condition as `putGraph`. */
  putDetails(document: DocumentVersion, details: DocumentDetails): Promise<boolean>;
  /** Gives whether the document was there. */
  delete(documentId: string): Promise<boolean>;
  close(): Promise<void>;
}
