import { readCorpus } from "../../evaluation/corpus/readCorpus.js";
import { type CorpusDocument, labels } from "../../evaluation/corpusDocument.js";
import { fileName } from "../../text/readFile.js";
import { UserError } from "../../text/userError.js";
import { checkTexts } from "../checkTexts.js";
import { FOLDS } from "./crossValidate.js";

/** Reads a corpus, and refuses one from which no links between the model's types of event could be learnt. */
export async function readEventCorpus(file: string, types: readonly string[]): Promise<CorpusDocument[]> {
  const documents = await readCorpus(file);
  const refusal = (cause: string): UserError =>
    new UserError("INVALID_FILE", `Cannot fit joint inference on ${fileName(file)}: ${cause}.`);
  for (const document of documents) {
    const name = `document ${JSON.stringify(document.id)}`;
    if (!labels(document, "triggers", "triggers.type", "triggers.event")) {
      throw refusal(`${name} needs "triggers", each with a "type" and an "event"`);
    }
    const stranger = document.triggers.find(({ type }) => !types.includes(type));
    if (stranger) throw refusal(`${name} has the type ${JSON.stringify(stranger.type)}, which the model lacks`);
  }
  checkTexts(file, documents);
  const { length } = documents.filter(
    ({ triggers }) => new Set(triggers.map(({ event }) => event)).size < triggers.length,
  );
  if (length < FOLDS.count)
    throw refusal(`it takes ${FOLDS.count} or more documents that mention an event twice, and there are ${length}`);
  return documents;
}
