import type { Extractor } from "../extraction/extractor.js";
import { UserError } from "../text/userError.js";
import { type CorpusDocument, emptyPrediction, toCorpusDocument } from "./corpusDocument.js";

/** Reads each document from its raw text. One that the product refuses gets an empty prediction, with the cause. */
export async function predictCorpus(
  extractor: Extractor,
  documents: readonly CorpusDocument[],
  wikidata = false,
): Promise<CorpusDocument[]> {
  const predictions: CorpusDocument[] = [];
  for (const document of documents) {
    const { id, text, date } = document;
    try {
      predictions.push(toCorpusDocument(id, text, await extractor.extract({ text, date, wikidata })));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      predictions.push(emptyPrediction(document, error.message));
    }
  }
  return predictions;
}
