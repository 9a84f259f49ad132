import { EncodedSentences } from "../../extraction/packs/encodedSentences.js";
import { encodeWindows } from "../../extraction/reading/encodeWindows.js";
import { tokeniseText } from "../../extraction/reading/tokenisedText.js";
import type { InputTable } from "../../model/inputTable.js";
import type { Graphs } from "../../model/model.js";
import { cleanText } from "../../text/cleanText.js";
import { splitSentences } from "../../text/sentences.js";
import { type Frame, sentenceFrame } from "./frames.js";

export async function* encodeSentences(model: Graphs, table: InputTable, original: string): AsyncGenerator<Frame> {
  const clean = cleanText(original, model.tokenizer.isWord);
  const source = await tokeniseText(model.tokenizer, clean.text, splitSentences(clean.text));
  const sentences = new EncodedSentences(source, table);
  for await (const [window, states] of encodeWindows(model, source)) {
    for (const sentence of sentences.take(window, states)) yield sentenceFrame(clean.text, sentence);
  }
}
