import type { Model } from "../model/model.js";
import { cleanText } from "../text/cleanText.js";
import { splitSentences } from "../text/sentences.js";
import { type Decoders, versionWith } from "./decoders.js";
import type { DocumentGraph } from "./documentGraph.js";
import type { ExtractionRequest } from "./extractor.js";
import { buildGraph } from "./graph/buildGraph.js";
import { PlacedText } from "./graph/placedText.js";
import { addWikidata } from "./reading/addWikidata.js";
import { applyCues } from "./reading/applyCues.js";
import { readText } from "./reading/readText.js";

/** From text to its graph. The same request and model always give the same graph. */
export async function extractDocument(
  model: Model,
  { text, date, wikidata }: ExtractionRequest,
  decoders: Decoders = {},
): Promise<DocumentGraph> {
  const clean = cleanText(text, model.tokenizer.isWord);
  const sentences = splitSentences(clean.text);
  const [core, properties] = await readText(
    model,
    clean.text,
    sentences,
    wikidata ? ["core", "wikidata"] : ["core"],
    decoders,
  );
  const placed = new PlacedText(text, clean, sentences, [...core!.mentions, ...core!.triggers]);
  const reading = applyCues(placed, properties ? addWikidata(core!, properties) : core!);
  return { modelVersion: versionWith(model.version, decoders), ...buildGraph(placed, reading, date ?? null) };
}
