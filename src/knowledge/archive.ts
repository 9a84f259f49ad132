import type { DocumentGraph } from "../extraction/documentGraph.js";
import type { Change } from "../store/feed.js";
import { loadById } from "../store/loadAll.js";
import type { DocumentDetails, DocumentRecord } from "../store/records.js";
import type { DocumentVersion, NewDocument, Store, StoreReader, Writes } from "../store/store.js";
import { groupBy } from "../text/groupBy.js";
import { Drafts } from "./linking/drafts.js";
import { revise } from "./revise.js";

export interface Entry {
  readonly document: NewDocument;
  readonly text: string;
  /** Without one, the document is left unread. */
  readonly graph: DocumentGraph | null;
}

const NOTHING: Writes = {
  documents: [],
  deletedDocuments: [],
  graphs: [],
  links: [],
  saved: [],
  removed: [],
  changes: [],
};

/** Writes documents to a store, each in one transaction with all that follows from it across its collection. */
export class Archive {
  constructor(readonly store: Store) {}

  /** Creates or replaces a document with all that was in it. */
  put(document: NewDocument, text: string, graph: DocumentGraph | null): Promise<void> {
    return this.putAll([{ document, text, graph }]);
  }

  /** One transaction for each collection, which costs less than one for each document. Of two with one id, the later stays. */
  async putAll(entries: readonly Entry[]): Promise<void> {
    const distinct = new Map(entries.map((entry) => [entry.document.id, entry]));
    for (const [collection, some] of groupBy(distinct.values(), ({ document }) => document.collection)) {
      const revisions = some.map(({ document, text, graph }) => {
        const record: DocumentRecord = { ...document, kind: "document", modelVersion: graph?.modelVersion ?? null };
        return { document: record, text, graph };
      });
      await this.store.write(collection, async (reader) => {
        const known = await loadById(
          reader,
          "document",
          revisions.map(({ document }) => document.id),
        );
        const writes = await revise(new Drafts(reader, collection), revisions);
        const own = revisions.map(({ document: { id } }): Change => [known.has(id) ? "UPDATED" : "CREATED", id]);
        const documents = revisions.map(({ document, text }) => ({ record: document, text }));
        return [{ ...NOTHING, ...writes, documents, changes: [...own, ...writes.changes] }, undefined];
      });
    }
  }

  /** Replaces only the graph. Does nothing, and gives false, where the document is gone or has other content. */
  putGraph(version: DocumentVersion, graph: DocumentGraph): Promise<boolean> {
    return this.change(version, "UPDATED", async (stored, reader) => {
      const document = { ...stored, modelVersion: graph.modelVersion };
      return {
        ...(await revise(new Drafts(reader, stored.collection), [{ document, graph }])),
        documents: [{ record: document }],
      };
    });
  }

  /** Replaces only the details, on the same condition as `putGraph`. */
  putDetails(version: DocumentVersion, { title, url, metadata }: DocumentDetails): Promise<boolean> {
    return this.change(version, "UPDATED", (stored) => ({
      documents: [{ record: { ...stored, title, url, metadata } }],
    }));
  }

  /** Gives whether the document was there. */
  delete(id: string): Promise<boolean> {
    return this.change({ id }, "DELETED", async (document, reader) => ({
      ...(await revise(new Drafts(reader, document.collection), [{ document, graph: null }])),
      graphs: [],
      deletedDocuments: [id],
    }));
  }

  private async change(
    { id, contentHash }: { readonly id: string; readonly contentHash?: string },
    operation: Change[0],
    plan: (stored: DocumentRecord, reader: StoreReader) => Partial<Writes> | Promise<Partial<Writes>>,
  ): Promise<boolean> {
    const [seen] = await this.store.load("document", [id]);
    if (!seen) return false;
    return this.store.write(seen.collection, async (reader) => {
      const [stored] = await reader.load("document", [id]);
      if (!stored || stored.contentHash !== (contentHash ?? stored.contentHash)) return [null, false];
      const writes = await plan(stored, reader);
      return [{ ...NOTHING, ...writes, changes: [[operation, id], ...(writes.changes ?? [])] }, true];
    });
  }
}
