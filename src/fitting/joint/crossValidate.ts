import { type CorpusDocument, toCorpusDocument } from "../../evaluation/corpusDocument.js";
import { scoreCorpus } from "../../evaluation/scoreCorpus.js";
import type { Scores } from "../../evaluation/scoresOf.js";
import { extractDocument } from "../../extraction/extractDocument.js";
import { JointModel } from "../../extraction/joint/jointModel.js";
import type { Graphs } from "../../model/model.js";
import { Folds } from "../folds.js";
import type { LabelledChunk } from "./example.js";
import { fitJoint } from "./fitJoint.js";
import type { Settings } from "./settings.js";

export const FOLDS = new Folds(5);

/** For each fold, a model that was fitted on the chunks of the other folds' documents. */
export function fitFolds(chunks: readonly (readonly LabelledChunk[])[], settings: Settings): JointModel[] {
  return FOLDS.fitEach((isOutside) => new JointModel(fitJoint(chunks.filter(isOutside).flat(), settings)));
}

/** Scores each document from its raw text, with its fold's model. Without any, it is decoded greedily. */
export async function crossValidate(
  model: Graphs,
  documents: readonly CorpusDocument[],
  folds: readonly JointModel[],
): Promise<Scores> {
  const predicted: CorpusDocument[] = [];
  for (const [k, { id, text, date }] of documents.entries()) {
    predicted.push(
      toCorpusDocument(id, text, await extractDocument(model, { text, date }, { joint: folds[FOLDS.of(k)] })),
    );
  }
  return scoreCorpus(documents, predicted, { nary: false }).scores;
}
