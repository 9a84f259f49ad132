import type { DocumentGraph } from "../extraction/documentGraph.js";
import { loadById } from "../store/loadAll.js";
import { loadParts, toGraph } from "../store/loadGraph.js";
import type { DocumentRecord } from "../store/records.js";
import type { StoreReader } from "../store/store.js";
import { uncorrectGraph } from "./corrections/correctGraph.js";
import { type Ledger, ledgerId } from "./linking/ledger.js";

export interface StoredGraph {
  readonly document: DocumentRecord;
  /** As queries see it. */
  readonly corrected: DocumentGraph;
  /** As the model gave it. */
  readonly graph: DocumentGraph;
  readonly ledger: Ledger | undefined;
}

/** Leaves out the documents that are unread. */
export async function storedGraphs(reader: StoreReader, documents: readonly DocumentRecord[]): Promise<StoredGraph[]> {
  const read = documents.filter(({ modelVersion }) => modelVersion !== null);
  if (read.length === 0) return [];
  const parts = await loadParts(
    reader,
    read.map(({ id }) => id),
  );
  const memos = await loadById(
    reader,
    "memo",
    read.map(({ collection, id }) => ledgerId(collection, id)),
  );
  return read.map((document, k) => {
    const ledger = memos.get(ledgerId(document.collection, document.id))?.content as Ledger | undefined;
    const corrected = toGraph(parts[k]!, document.modelVersion!);
    return { document, corrected, ledger, graph: uncorrectGraph(corrected, ledger?.uncorrected) };
  });
}
