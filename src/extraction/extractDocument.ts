import type { Graphs } from "../model/model.js";
import type { Scheme } from "../model/modelFolder.js";
import { cleanText } from "../text/cleanText.js";
import { splitSentences } from "../text/sentences.js";
import { calibrateLinks, calibrateRelations } from "./calibration/calibrate.js";
import { type Decoders, versionWith } from "./decoders.js";
import type { DocumentGraph } from "./documentGraph.js";
import type { ExtractionRequest } from "./extractor.js";
import { buildGraph } from "./graph/buildGraph.js";
import { PlacedText } from "./graph/placedText.js";
import { addWikidata } from "./reading/addWikidata.js";
import { applyCues } from "./reading/applyCues.js";
import type { Reading } from "./reading/reading.js";
import { readText } from "./reading/readText.js";
import { tokeniseText } from "./reading/tokenisedText.js";
import { withoutMisreadings } from "./reading/withoutMisreadings.js";

export interface ReadDocument {
  readonly text: PlacedText;
  readonly core: Reading;
  readonly wikidata: Reading | undefined;
}

/** From text to its graph. The same request and model always give the same graph. */
export async function extractDocument(
  model: Graphs,
  request: ExtractionRequest,
  decoders: Decoders = {},
): Promise<DocumentGraph> {
  const read = await readDocument(model, request, decoders);
  return {
    modelVersion: versionWith(model.version, decoders),
    ...graphOf(read, request.date ?? null, decoders),
  };
}

/** All that needs the model, up to the point at which confidences are calibrated. */
export async function readDocument(
  model: Graphs,
  request: ExtractionRequest,
  decoders: Decoders,
): Promise<ReadDocument> {
  const clean = cleanText(request.text, model.tokenizer.isWord);
  const sentences = splitSentences(clean.text);
  const source = await tokeniseText(model.tokenizer, clean.text, sentences);
  const follower = decoders.extension?.(model, source, clean);
  const schemes: Scheme[] = request.wikidata ? ["core", "wikidata"] : ["core"];
  const [core, wikidata] = await readText(model, source, schemes, decoders, follower);
  const text = new PlacedText(request.text, clean, sentences, [...core!.mentions, ...core!.triggers]);
  const builtIn = withoutMisreadings(text, core!);
  return { text, core: applyCues(text, (await follower?.extend(builtIn)) ?? builtIn), wikidata };
}

export function graphOf(
  { text, core, wikidata }: ReadDocument,
  date: string | null,
  { calibration, ontology }: Pick<Decoders, "calibration" | "ontology"> = {},
): Omit<DocumentGraph, "modelVersion"> {
  const reading = calibration ? calibrateLinks(text, core, calibration, ontology) : core;
  const graph = buildGraph(text, wikidata ? addWikidata(reading, wikidata) : reading, date, ontology);
  return calibration ? calibrateRelations(graph, calibration, ontology) : graph;
}
