import type { Graphs } from "../../model/model.js";
import type { EncodedWindow } from "../../model/scores.js";
import { planWindows, type Window } from "../../model/windows.js";
import type { TokenisedText } from "./tokenisedText.js";

/** The one pass of the encoder over a text. */
export async function* encodeWindows(
  model: Graphs,
  { tokens: { ids, shapes }, sentenceStarts }: TokenisedText,
): AsyncGenerator<[Window, EncodedWindow]> {
  const windows = planWindows(ids.length, sentenceStarts);
  for (let first = 0; first < windows.length; first += model.windowsAtOnce) {
    const group = windows.slice(first, first + model.windowsAtOnce);
    const encoded = await Promise.all(
      group.map(({ start, end }) => model.encode(ids.slice(start, end), shapes.slice(start, end))),
    );
    for (const [k, window] of group.entries()) yield [window, encoded[k]!];
  }
}
