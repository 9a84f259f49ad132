import type { DocumentGraph } from "../extraction/documentGraph.js";
import type { ExtractionRequest, Extractor, ModelInfo } from "../extraction/extractor.js";
import { documentId, parseId } from "../store/ids.js";
import type { DocumentRecord } from "../store/records.js";
import type { DocumentVersion, NewDocument, Store, StoreReader } from "../store/store.js";
import { unsavedReader } from "../store/unsavedReader.js";
import { UserError } from "../text/userError.js";
import { acceptDocument, type DocumentInput } from "./acceptDocument.js";
import { Archive } from "./archive.js";
import { Corrector } from "./corrections/corrector.js";
import { documentChanged } from "./documentChanged.js";
import { type IngestOutcome, outcomeOf } from "./outcomeOf.js";
import { mustSharePacks } from "./packs/packMismatch.js";
import { ChangeFeed } from "./queries/changeFeed.js";

/** No stored document can be in this collection, as a blank name is refused. So the ids never clash with theirs. */
const UNSAVED = "";

/** Decides when a text is read, and keeps the result. */
export class KnowledgeBase {
  private readonly readings = new Map<string, Promise<void>>();

  readonly archive: Archive;
  readonly corrector: Corrector;
  readonly feed: ChangeFeed;

  constructor(
    readonly store: Store,
    readonly extractor: Extractor,
  ) {
    this.archive = new Archive(store, extractor.info);
    this.corrector = new Corrector(store);
    this.feed = new ChangeFeed(store);
  }

  get model(): ModelInfo {
    return this.extractor.info;
  }

  /** Reads a text without touching the store. */
  async extract(
    input: Pick<DocumentInput, "text" | "date" | "wikidata">,
  ): Promise<{ id: string; reader: StoreReader }> {
    const { document, text } = acceptDocument(input);
    const graph = await this.extractor.extract({ text, date: document.date, wikidata: document.wikidata });
    const id = documentId(UNSAVED, document.contentHash);
    return { id, reader: unsavedReader({ ...document, id, collection: UNSAVED, externalId: UNSAVED }, text, graph) };
  }

  /** A lazy document is stored unread, until `ensureExtracted`. */
  async ingest(input: DocumentInput, { lazy = false } = {}): Promise<{ id: string; outcome: IngestOutcome }> {
    const { document, text } = acceptDocument(input);
    const { id, date, wikidata } = document;
    const [stored] = await this.store.load("document", [id]);
    if (stored?.contentHash === document.contentHash) {
      return { id, outcome: await this.refresh(stored, document, lazy) };
    }
    await this.archive.put(document, text, lazy ? null : await this.readToKeep({ text, date, wikidata }));
    return { id, outcome: stored ? "REPLACED" : "CREATED" };
  }

  /** Reads a document if that is still to be done. All who ask at the same time share one reading. */
  ensureExtracted(document: DocumentRecord): Promise<void> {
    if (document.modelVersion !== null) return Promise.resolve();
    const key = `${document.id} ${document.contentHash}`;
    const reading = this.readings.get(key) ?? this.readIfUnread(document).finally(() => this.readings.delete(key));
    this.readings.set(key, reading);
    return reading;
  }

  /** Reads a document again, with the running model. */
  async reextract(id: string): Promise<void> {
    const [document] = parseId(id)?.kind === "document" ? await this.store.load("document", [id]) : [];
    if (!document) throw notFound();
    await this.read(document);
  }

  async delete(id: string): Promise<void> {
    if (parseId(id)?.kind !== "document" || !(await this.archive.delete(id))) throw notFound();
  }

  /** Brings a stored document up to an input with the same content. */
  private async refresh(stored: DocumentRecord, input: NewDocument, lazy: boolean): Promise<IngestOutcome> {
    const { outcome, toRead, toDescribe } = outcomeOf(stored, input, lazy);
    await this.archive.confirm(stored);
    if (toRead) await this.ensureExtracted(stored);
    if (toDescribe && !(await this.archive.putDetails(stored, input))) throw documentChanged();
    return outcome;
  }

  /** The caller's record may be from before a reading that has since finished. */
  private async readIfUnread({ id, contentHash }: DocumentVersion): Promise<void> {
    const [current] = await this.store.load("document", [id]);
    if (current?.contentHash !== contentHash) throw documentChanged();
    if (current.modelVersion === null) await this.read(current);
  }

  private async read(document: DocumentRecord): Promise<void> {
    const [stored] = await this.store.loadTexts([document.id]);
    if (stored?.contentHash !== document.contentHash) throw documentChanged();
    const graph = await this.readToKeep({ text: stored.text, date: document.date, wikidata: document.wikidata });
    if (!(await this.archive.putGraph(document, graph))) throw documentChanged();
  }

  /** The archive checks the packs again as it writes. This spares the model a text that would be refused. */
  private async readToKeep(request: ExtractionRequest): Promise<DocumentGraph> {
    await mustSharePacks(this.store, this.model);
    return this.extractor.extract(request);
  }
}

function notFound(): UserError {
  const message =
    "No document has this id. Give the `id` that ingestDocument or documents returned, not the externalId.";
  return new UserError("NOT_FOUND", message, "id");
}
