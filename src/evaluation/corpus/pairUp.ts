import { type CorpusDocument, emptyPrediction } from "../corpusDocument.js";

export interface Pair {
  readonly gold: CorpusDocument;
  readonly predicted: CorpusDocument;
}

/** Each gold document with its prediction, or with an empty one: a system gains nothing by skipping a text. */
export function pairUp(gold: readonly CorpusDocument[], predicted: readonly CorpusDocument[]): Pair[] {
  const byId = new Map(predicted.map((document) => [String(document.id), document]));
  return gold.map((one) => ({
    gold: one,
    predicted: byId.get(String(one.id)) ?? emptyPrediction(one, "It has no prediction."),
  }));
}
