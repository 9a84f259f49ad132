import type { Extractor } from "../extraction/extractor.js";
import { inOrder } from "../extraction/inOrder.js";
import { UserError } from "../text/userError.js";
import { type CorpusDocument, emptyPrediction, toCorpusDocument } from "./corpusDocument.js";

/** Reads each document from its raw text. One that the product refuses gets an empty prediction, with the cause. */
export async function predictCorpus(
  extractor: Extractor,
  documents: readonly CorpusDocument[],
  wikidata = false,
): Promise<CorpusDocument[]> {
  const bulk = documents.length > 1;
  const results = inOrder(documents, extractor.capacity, async (document) => {
    const { id, text, date } = document;
    try {
      return toCorpusDocument(id, text, await extractor.extract({ text, date, wikidata }, { bulk }));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return emptyPrediction(document, error.message);
    }
  });
  const predictions: CorpusDocument[] = [];
  for await (const prediction of results) predictions.push(prediction);
  return predictions;
}
