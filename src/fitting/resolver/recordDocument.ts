import { alignHeads } from "../../evaluation/coreference/alignHeads.js";
import { spanKey } from "../../evaluation/corpus/spanKey.js";
import type { CorpusDocument, CorpusMention } from "../../evaluation/corpusDocument.js";
import { readText } from "../../extraction/reading/readText.js";
import { type TokenisedText, tokeniseText } from "../../extraction/reading/tokenisedText.js";
import { NeuralResolver } from "../../extraction/resolver/neuralResolver.js";
import type { ResolverFactory } from "../../extraction/resolver/resolver.js";
import { type ScoredMention, TableReader } from "../../extraction/resolver/tableReader.js";
import type { Model } from "../../model/model.js";
import { cleanText } from "../../text/cleanText.js";
import { splitSentences } from "../../text/sentences.js";

/** All that a resolver needs of one pass of the model over a labelled document. */
export interface Recording {
  readonly gold: CorpusDocument;
  readonly source: TokenisedText;
  readonly chunks: readonly (readonly ScoredMention[])[];
  /** The predicted mentions at the gold text's offsets, in the neural resolver's chains. */
  readonly mentions: readonly CorpusMention[];
  /** The gold entity of each, matched by span or head; undefined where the labels have no such mention. */
  readonly entities: readonly (string | undefined)[];
}

/** The linker's memory follows the neural resolver's chains, so a replay by another is close to a run, not equal. */
export async function recordDocument(model: Model, gold: CorpusDocument): Promise<Recording> {
  const clean = cleanText(gold.text, model.tokenizer.isWord);
  const chunks: ScoredMention[][] = [];
  const source = await tokeniseText(model.tokenizer, clean.text, splitSentences(clean.text));
  const resolver: ResolverFactory = (text) => {
    const [neural, tables] = [new NeuralResolver(text), new TableReader()];
    return {
      names: neural.names,
      resolve(table) {
        chunks.push(tables.read(table));
        return neural.resolve(table);
      },
    };
  };
  const [reading] = await readText(model, source, ["core"], { resolver });
  const mentions = reading!.mentions.map((mention) => ({
    ...clean.original(mention),
    type: mention.type,
    form: mention.form.toLowerCase(),
    entity: String(mention.chain),
  }));
  return { gold, source, chunks, mentions, entities: goldEntities(gold, mentions) };
}

function goldEntities(gold: CorpusDocument, mentions: readonly CorpusMention[]): (string | undefined)[] {
  const numbered = mentions.map((mention, place) => ({ ...mention, entity: String(place) }));
  const bySpan = new Map(gold.mentions.map((mention) => [spanKey(mention), mention.entity]));
  const aligned = alignHeads({ gold, predicted: { ...gold, mentions: numbered } });
  const byPlace = new Map(aligned.map((mention) => [mention.entity, bySpan.get(spanKey(mention))]));
  return numbered.map(({ entity }) => byPlace.get(entity));
}
