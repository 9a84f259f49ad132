import { z } from "zod";
import type { Decoders } from "../../extraction/decoders.js";
import { readDocument } from "../../extraction/extractDocument.js";
import type { EncodedSentence } from "../../extraction/packs/encodedSentences.js";
import { PackPass } from "../../extraction/packs/packPass.js";
import { possibleFillers } from "../../extraction/packs/possibleFillers.js";
import { sceneCues } from "../../extraction/packs/sceneCues.js";
import { scenesOf } from "../../extraction/packs/scenes.js";
import type { TaggedTrigger } from "../../extraction/packs/taggedTriggers.js";
import type { Extension } from "../../extraction/reading/extension.js";
import type { InputTable } from "../../model/inputTable.js";
import type { Graphs } from "../../model/model.js";
import { firstIndex } from "../../text/firstIndex.js";
import type { MappedText } from "../../text/mappedText.js";
import { overlap } from "../../text/span.js";
import { type Frame, sentenceFrame } from "./frames.js";

/** The trainer has checked it, and its triggers are in order and apart. */
export const labelledText = z.object({
  text: z.string(),
  triggers: z.array(z.object({ start: z.number(), end: z.number(), type: z.string() })),
});
type LabelledText = z.infer<typeof labelledText>;

/** Reads a text as a pack would, with the labelled triggers in place of a tagger's. */
export async function encodeLabelled(
  model: Graphs,
  table: InputTable,
  decoders: Decoders,
  { text, triggers }: LabelledText,
): Promise<Frame[]> {
  const frames: Frame[] = [];
  /** For each trigger that was placed, its number among the labels. */
  const labels: number[] = [];
  const extension: Extension = (_, source, clean) => {
    const find = (sentence: EncodedSentence): TaggedTrigger[] => {
      const placed = place(clean, sentence, triggers, labels);
      frames.push(sentenceFrame(clean.text, sentence, placed));
      return placed;
    };
    const pass = new PackPass(model, source, table, [(sentences) => Promise.resolve(sentences.map(find))]);
    return {
      take: (window, states) => pass.take(window, states),
      async extend(reading) {
        const placed = pass.triggers[0]!;
        const numbers = new Map(placed.map((trigger, k) => [trigger, labels[k]!]));
        for await (const scene of scenesOf(pass, placed, possibleFillers(source, reading.mentions, pass.faint))) {
          const fields = {
            kind: "scene",
            trigger: numbers.get(scene.trigger),
            span: clean.original(scene.trigger),
            antecedents: scene.antecedents.map((earlier) => numbers.get(earlier)),
            mentions: scene.mentions.map((mention) => ({
              ...clean.original(mention),
              type: mention.type,
              chain: mention.read?.chain ?? null,
              local: source.sentenceOf(mention.firstToken) === source.sentenceOf(scene.trigger.firstToken),
            })),
          };
          frames.push({ fields, arrays: sceneCues(pass, scene) });
        }
        return reading;
      },
    };
  };
  await readDocument(model, { text }, { ...decoders, extension });
  return frames;
}

/** A trigger takes the words that it touches, in the first sentence in which any of them is free. */
function place(
  clean: MappedText,
  { words }: EncodedSentence,
  triggers: LabelledText["triggers"],
  labels: number[],
): TaggedTrigger[] {
  const spans = words.map((word) => clean.original(word));
  const placed: TaggedTrigger[] = [];
  const first = firstIndex(triggers.length, (k) => triggers[k]!.end > spans[0]!.start);
  for (let k = Math.max(first, (labels.at(-1) ?? -1) + 1); (triggers[k]?.start ?? Infinity) < spans.at(-1)!.end; k++) {
    const isFree = (word: number): boolean => word > (placed.at(-1)?.lastWord ?? -1);
    const touched = spans.flatMap((span, word) => (isFree(word) && overlap(span, triggers[k]!) ? [word] : []));
    if (touched.length === 0) continue;
    placed.push({ firstWord: touched[0]!, lastWord: touched.at(-1)!, type: triggers[k]!.type, confidence: 1 });
    labels.push(k);
  }
  return placed;
}
