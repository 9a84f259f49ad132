// What `throughline encode` sends to the trainer: a line of JSON, then the floats of each array that the line names.
import type { EncodedSentence } from "../../extraction/packs/encodedSentences.js";
import type { TaggedTrigger } from "../../extraction/packs/taggedTriggers.js";
import type { States } from "../../model/scores.js";

export interface Frame {
  readonly fields: { readonly kind: string } & Record<string, unknown>;
  readonly arrays?: Readonly<Record<string, States>>;
}

export function bytesOf({ fields, arrays = {} }: Frame): Buffer {
  const shapes = Object.entries(arrays).map(([name, { data, hidden }]) => [name, data.length / hidden, hidden]);
  return Buffer.concat([
    Buffer.from(`${JSON.stringify({ ...fields, arrays: shapes })}\n`),
    ...Object.values(arrays).map(({ data }) => new Uint8Array(data.buffer, data.byteOffset, data.byteLength)),
  ]);
}

export function sentenceFrame(
  cleanText: string,
  { words, inputs }: EncodedSentence,
  labelled: readonly TaggedTrigger[] = [],
): Frame {
  const text = cleanText.slice(words[0]!.start, words.at(-1)!.end);
  const triggers = labelled.map(({ firstWord, lastWord, type }) => [firstWord, lastWord, type]);
  return { fields: { kind: "sentence", text, triggers }, arrays: { states: inputs } };
}
