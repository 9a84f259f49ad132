import type { DocumentGraph } from "../extraction/documentGraph.js";
import type { ModelInfo } from "../extraction/extractor.js";
import type { Change } from "../store/feed.js";
import { loadById } from "../store/loadAll.js";
import type { DocumentDetails, DocumentRecord } from "../store/records.js";
import { type DocumentVersion, type NewDocument, NO_WRITES, type Store, type Writes } from "../store/store.js";
import { groupBy } from "../text/groupBy.js";
import { claimId, dropClaims } from "./claims.js";
import { Drafts } from "./linking/drafts.js";
import { mustSharePacks } from "./packs/packMismatch.js";
import { revise } from "./revise.js";

export interface Entry {
  readonly document: NewDocument;
  readonly text: string;
  /** Without one, the document is left unread. */
  readonly graph: DocumentGraph | null;
}

/** Writes documents to a store, each in one transaction with all that follows from it across its collection. */
export class Archive {
  /** With `model`, graphs are refused unless it has the store's packs. Without, they are taken as they come. */
  constructor(
    readonly store: Store,
    private readonly model?: ModelInfo,
  ) {}

  /** Creates or replaces a document with all that was in it. */
  put(document: NewDocument, text: string, graph: DocumentGraph | null): Promise<void> {
    return this.putAll([{ document, text, graph }]);
  }

  /** One transaction for each collection, which costs less than one for each document. Of two with one id, the later stays. */
  async putAll(entries: readonly Entry[]): Promise<void> {
    const distinct = new Map(entries.map((entry) => [entry.document.id, entry]));
    for (const [collection, some] of groupBy(distinct.values(), ({ document }) => document.collection)) {
      await this.store.write(collection, async (reader) => {
        if (this.model && some.some(({ graph }) => graph)) await mustSharePacks(reader, this.model);
        const drafts = new Drafts(reader, collection);
        await dropClaims(
          drafts,
          some.map(({ document }) => document.id),
        );
        return [await entryWrites(drafts, some), undefined];
      });
    }
  }

  /** Replaces only the graph. Does nothing, and gives false, where the document is gone or has other content. */
  putGraph(version: DocumentVersion, graph: DocumentGraph): Promise<boolean> {
    return this.change(version, "UPDATED", async (stored, drafts) => {
      if (this.model) await mustSharePacks(drafts.reader, this.model);
      const document = { ...stored, modelVersion: graph.modelVersion };
      return { ...(await revise(drafts, [{ document, graph }])), documents: [{ record: document }] };
    });
  }

  /** Replaces only the details, on the same condition as `putGraph`. */
  putDetails(version: DocumentVersion, { title, url, metadata }: DocumentDetails): Promise<boolean> {
    return this.change(version, "UPDATED", (stored) => ({
      documents: [{ record: { ...stored, title, url, metadata } }],
    }));
  }

  /** Says that what is stored is the latest version, so that none that waits in a job replaces it. */
  async confirm({ id, collection }: DocumentRecord): Promise<void> {
    if ((await this.store.load("memo", [claimId(collection, id)])).length === 0) return;
    await this.store.write(collection, async (reader) => {
      const drafts = new Drafts(reader, collection);
      await dropClaims(drafts, [id]);
      return [drafts.writes(), undefined];
    });
  }

  /** Gives whether the document was there. */
  delete(id: string): Promise<boolean> {
    return this.change({ id }, "DELETED", async (document, drafts) => {
      await dropClaims(drafts, [id]);
      return { ...(await revise(drafts, [{ document, graph: null }])), graphs: [], deletedDocuments: [id] };
    });
  }

  private async change(
    { id, contentHash }: { readonly id: string; readonly contentHash?: string },
    operation: Change[0],
    plan: (stored: DocumentRecord, drafts: Drafts) => Partial<Writes> | Promise<Partial<Writes>>,
  ): Promise<boolean> {
    const [seen] = await this.store.load("document", [id]);
    if (!seen) return false;
    return this.store.write(seen.collection, async (reader) => {
      const [stored] = await reader.load("document", [id]);
      if (!stored || stored.contentHash !== (contentHash ?? stored.contentHash)) return [null, false];
      const writes = await plan(stored, new Drafts(reader, stored.collection));
      return [{ ...NO_WRITES, ...writes, changes: [[operation, id], ...(writes.changes ?? [])] }, true];
    });
  }
}

/** The writes that put these distinct documents of one collection, along with all that is drafted already. */
export async function entryWrites(drafts: Drafts, entries: readonly Entry[]): Promise<Writes> {
  const revisions = entries.map(({ document, text, graph }) => {
    const record: DocumentRecord = { ...document, kind: "document", modelVersion: graph?.modelVersion ?? null };
    return { document: record, text, graph };
  });
  const ids = revisions.map(({ document }) => document.id);
  const known = await loadById(drafts.reader, "document", ids);
  const writes = await revise(drafts, revisions);
  const own = ids.map((id): Change => [known.has(id) ? "UPDATED" : "CREATED", id]);
  const documents = revisions.map(({ document, text }) => ({ record: document, text }));
  return { ...writes, documents, changes: [...own, ...writes.changes] };
}
