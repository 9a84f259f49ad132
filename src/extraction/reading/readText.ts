import type { Graphs } from "../../model/model.js";
import type { Scheme } from "../../model/modelFolder.js";
import type { Decoders } from "../decoders.js";
import { encodeWindows } from "./encodeWindows.js";
import type { Follower } from "./extension.js";
import type { Reading } from "./reading.js";
import { SchemeReader } from "./schemeReader.js";
import type { TokenisedText } from "./tokenisedText.js";

/** Reads a text with each scheme, over one pass of the encoder. */
export async function readText(
  model: Graphs,
  source: TokenisedText,
  schemes: readonly Scheme[],
  decoders: Decoders = {},
  follower?: Follower,
): Promise<Reading[]> {
  // Decoders are fitted on the core scheme's scores, and say nothing of another's.
  const readers = schemes.map((scheme) => new SchemeReader(model, scheme, source, scheme === "core" ? decoders : {}));
  for await (const [window, states] of encodeWindows(model, source)) {
    for (const reader of readers) await reader.take(window, states);
    await follower?.take(window, states);
  }
  return readers.map(({ reading }) => reading);
}
