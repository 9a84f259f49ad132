import type { DocumentGraph } from "../extraction/documentGraph.js";
import { BUILT_IN } from "../ontology/ontology.js";
import type { NewDocument, StoreReader, Writes } from "../store/store.js";
import { Drafts } from "./linking/drafts.js";
import { revise } from "./revise.js";

const nothing = (): Promise<never[]> => Promise.resolve([]);
const EMPTY_STORE: StoreReader = { load: nothing, loadTexts: nothing, find: nothing, count: () => Promise.resolve(0) };

/** What an empty store would be given for these documents of one collection: their linked parts, entities and facts. */
export function linkInMemory(
  collection: string,
  entries: readonly { document: NewDocument; graph: DocumentGraph }[],
  ontology = BUILT_IN,
): Promise<Writes> {
  const revisions = entries.map(({ document, graph }) => ({
    document: { ...document, kind: "document" as const, modelVersion: graph.modelVersion },
    graph,
  }));
  return revise(new Drafts(EMPTY_STORE, collection, ontology), revisions);
}
