import { alignChains } from "../../evaluation/coreference/alignChains.js";
import { readCorpus } from "../../evaluation/corpus/readCorpus.js";
import type { CorpusDocument, CorpusMention } from "../../evaluation/corpusDocument.js";
import { goldGraph, hasGoldGraph } from "../../evaluation/nary/goldGraph.js";
import { argumentFacts, relationFacts } from "../../evaluation/schemes/facts.js";
import { binaryFeatures, roleFeatures } from "../../extraction/calibration/linkFeatures.js";
import { openDecoders } from "../../extraction/decoders.js";
import type { RelationGraph } from "../../extraction/documentGraph.js";
import { type ReadDocument, readDocument } from "../../extraction/extractDocument.js";
import type { ReadMention, ReadTrigger } from "../../extraction/reading/reading.js";
import type { Model } from "../../model/model.js";
import { fileName } from "../../text/readFile.js";
import { UserError } from "../../text/userError.js";
import { checkTexts } from "../checkTexts.js";
import type { Example } from "./fitLogistic.js";

/** A labelled document, what the model read in it, and which of those links are right. */
export interface Lesson {
  readonly gold: CorpusDocument;
  readonly goldGraph: RelationGraph;
  readonly read: ReadDocument;
  readonly roles: readonly Example[];
  readonly binaries: readonly Example[];
}

/** With fewer documents, or fewer right links, the fit would be noise, and would drop links at random. */
const LEAST_EXAMPLES = 20;

export async function readLabelled(file: string): Promise<CorpusDocument[]> {
  const documents = await readCorpus(file);
  const partial = documents.find((document) => !hasGoldGraph(document));
  const refusal = (cause: string): UserError =>
    new UserError("INVALID_FILE", `Cannot calibrate on ${fileName(file)}: ${cause}.`);
  if (partial) throw refusal(`document ${JSON.stringify(partial.id)} does not label ${partial.unlabelled?.join(", ")}`);
  if (documents.length < LEAST_EXAMPLES)
    throw refusal(`it takes ${LEAST_EXAMPLES} documents or more, and there are ${documents.length}`);
  checkTexts(file, documents);
  return documents;
}

export async function readLessons(model: Model, documents: readonly CorpusDocument[]): Promise<Lesson[]> {
  const decoders = await openDecoders(model.folder, { uncalibrated: true });
  const lessons: Lesson[] = [];
  for (const gold of documents) lessons.push(lessonOf(gold, await readDocument(model, { text: gold.text }, decoders)));
  const rightOf = (kind: "roles" | "binaries"): number =>
    lessons.flatMap((lesson) => lesson[kind]).filter(({ right }) => right).length;
  const [roles, binaries] = [rightOf("roles"), rightOf("binaries")];
  if (Math.min(roles, binaries) < LEAST_EXAMPLES) {
    throw new UserError(
      "INVALID_FILE",
      `Cannot calibrate: the labels bear out ${roles} of the model's arguments and ${binaries} of its relations, and it takes ${LEAST_EXAMPLES} of each.`,
    );
  }
  return lessons;
}

function lessonOf(gold: CorpusDocument, read: ReadDocument): Lesson {
  const { text, core } = read;
  const chained = (span: ReadMention | ReadTrigger): CorpusMention => ({
    ...text.place(span),
    entity: String(span.chain),
  });
  const toEntity = alignChains(core.mentions.map(chained), gold.mentions);
  const toEvent = alignChains(core.triggers.map(chained), gold.triggers);
  const facts = new Set([...argumentFacts(gold.triggers), ...relationFacts(gold.relations)].map(String));
  const roles = core.roles.map(({ head, label, tail }) => [
    toEvent(String(head.chain)),
    head.type,
    label,
    toEntity(String(tail.chain)),
  ]);
  const binaries = relationFacts(
    core.relations.map(({ label, head, tail }) => ({
      type: label,
      head: String(head.chain),
      tail: String(tail.chain),
    })),
    toEntity,
  );
  return {
    gold,
    goldGraph: goldGraph(gold),
    read,
    roles: roleFeatures(text, core).map((features, k) => ({ features, right: facts.has(String(roles[k])) })),
    binaries: binaryFeatures(text, core).map((features, k) => ({ features, right: facts.has(String(binaries[k])) })),
  };
}
