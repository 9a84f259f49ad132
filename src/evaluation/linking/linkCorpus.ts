import type { DocumentGraph } from "../../extraction/documentGraph.js";
import { acceptDocument, DEFAULT_COLLECTION } from "../../knowledge/acceptDocument.js";
import { linkInMemory } from "../../knowledge/linkInMemory.js";
import { BUILT_IN } from "../../ontology/ontology.js";
import { partKey } from "../../store/ids.js";
import type { CorpusDocument } from "../corpusDocument.js";

export interface ReadDocument {
  readonly gold: CorpusDocument;
  readonly graph: DocumentGraph;
}

export interface LinkedDocument extends ReadDocument {
  /** By the keys of the graph's entity chains and events. */
  readonly entityIds: ReadonlyMap<string, string | null>;
  readonly groupIds: ReadonlyMap<string, string | null>;
}

/** Links the documents as one collection, knowing only their graphs and dates. */
export async function linkCorpus(documents: readonly ReadDocument[], ontology = BUILT_IN): Promise<LinkedDocument[]> {
  // A corpus's id need not be a valid externalId.
  const entries = documents.map(({ gold: { text, date }, graph }, k) => ({
    ...acceptDocument({ text, date, externalId: String(k) }),
    graph,
  }));
  const { graphs } = await linkInMemory(DEFAULT_COLLECTION, entries, ontology);
  const partsOf = new Map(graphs.map(({ documentId, parts }) => [documentId, parts!]));
  return documents.map((document, k) => {
    const { entityChain, event } = partsOf.get(entries[k]!.document.id)!;
    return {
      ...document,
      entityIds: new Map(entityChain.map(({ id, entityId }) => [partKey(id), entityId])),
      groupIds: new Map(event.map(({ id, eventGroupId }) => [partKey(id), eventGroupId])),
    };
  });
}
