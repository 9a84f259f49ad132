import type { Graphs } from "../../model/model.js";
import type { Scheme } from "../../model/modelFolder.js";
import { planWindows } from "../../model/windows.js";
import type { Span } from "../../text/span.js";
import type { Decoders } from "../decoders.js";
import type { Reading } from "./reading.js";
import { SchemeReader } from "./schemeReader.js";
import { tokeniseText } from "./tokenisedText.js";

/** Reads a cleaned text with each scheme, over one pass of the encoder. */
export async function readText(
  model: Graphs,
  text: string,
  sentences: readonly Span[],
  schemes: readonly Scheme[],
  decoders: Decoders = {},
): Promise<Reading[]> {
  const source = await tokeniseText(model.tokenizer, text, sentences);
  const { ids, shapes } = source.tokens;
  // Decoders are fitted on the core scheme's scores, and say nothing of another's.
  const readers = schemes.map((scheme) => new SchemeReader(model, scheme, source, scheme === "core" ? decoders : {}));

  const windows = planWindows(ids.length, source.sentenceStarts);
  for (let first = 0; first < windows.length; first += model.windowsAtOnce) {
    const group = windows.slice(first, first + model.windowsAtOnce);
    const encoded = await Promise.all(
      group.map(({ start, end }) => model.encode(ids.slice(start, end), shapes.slice(start, end))),
    );
    for (const [k, window] of group.entries()) for (const reader of readers) await reader.take(window, encoded[k]!);
  }
  return readers.map(({ reading }) => reading);
}
