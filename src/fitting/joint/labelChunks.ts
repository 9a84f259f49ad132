import type { CorpusDocument } from "../../evaluation/corpusDocument.js";
import { spanKey } from "../../evaluation/corpus/spanKey.js";
import type { Candidate } from "../../extraction/joint/candidate.js";
import { JointModel } from "../../extraction/joint/jointModel.js";
import { readText } from "../../extraction/reading/readText.js";
import { tokeniseText } from "../../extraction/reading/tokenisedText.js";
import type { Graphs } from "../../model/model.js";
import { cleanText } from "../../text/cleanText.js";
import { splitSentences } from "../../text/sentences.js";
import { inTextOrder } from "../../text/span.js";
import { FOLDS } from "./crossValidate.js";
import type { Label, LabelledChunk } from "./example.js";
import { memory } from "./memory.js";
import { type EventText, spreadOut } from "./spreadOut.js";

/** The chunks of each document, for a least probability of a candidate. */
export type ChunkLabeller = (leastCandidate: number) => Promise<LabelledChunk[][]>;

/** Reads the corpus once for each threshold, however many fits ask for it. */
export function chunkLabeller(model: Graphs, documents: readonly CorpusDocument[]): ChunkLabeller {
  const once = memory<ChunkLabeller>();
  return (leastCandidate) => once(String(leastCandidate), () => labelChunks(model, documents, leastCandidate));
}

/**
 * Reads each document from its raw text, and keeps the candidates of its chunks as inference will meet them. A second
 * reading, spread out, adds the chunks that have far antecedents.
 */
async function labelChunks(
  model: Graphs,
  documents: readonly CorpusDocument[],
  leastCandidate: number,
): Promise<LabelledChunk[][]> {
  const chunks: LabelledChunk[][] = [];
  for (const [k, document] of documents.entries()) {
    // Only with its own fold, or cross-validation would score on labels that it had learnt.
    const spread = spreadOut(document, FOLDS.mates(documents, k), model.tokenizer.isWord);
    const distant = spread ? (await chunksOf(model, spread, leastCandidate)).filter(hasFarAntecedent) : [];
    chunks.push([...(await chunksOf(model, document, leastCandidate)), ...distant]);
  }
  return chunks;
}

function hasFarAntecedent({ candidates }: LabelledChunk): boolean {
  return candidates.some(({ recalled, antecedents }) => !recalled && antecedents.some(({ far }) => far));
}

async function chunksOf(
  model: Graphs,
  { text, triggers }: EventText,
  leastCandidate: number,
): Promise<LabelledChunk[]> {
  const labels = new Map<string, Label>();
  const seen = new Set<string>();
  for (const { type, event, ...span } of triggers.toSorted(inTextOrder)) {
    labels.set(spanKey(span), { type, event, anaphoric: seen.has(event) });
    seen.add(event);
  }

  const chunks: LabelledChunk[] = [];
  const clean = cleanText(text, model.tokenizer.isWord);
  // What later chunks recall is decided by the model's scores alone, so no document's labels leak into another fold.
  const unfitted = new JointModel({ leastCandidate, leastOdds: 1, factors: [], weights: {} });
  const infer = (candidates: readonly Candidate[]): ReturnType<JointModel["infer"]> => {
    if (candidates.some(({ recalled }) => !recalled)) {
      chunks.push({ candidates, labels: candidates.map((one) => labels.get(spanKey(clean.original(one)))) });
    }
    return unfitted.infer(candidates);
  };
  const source = await tokeniseText(model.tokenizer, clean.text, splitSentences(clean.text));
  await readText(model, source, ["core"], {
    joint: { leastCandidate, leastOdds: 1, infer },
  });
  return chunks;
}
