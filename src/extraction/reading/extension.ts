import type { Graphs } from "../../model/model.js";
import type { EncodedWindow } from "../../model/scores.js";
import type { Window } from "../../model/windows.js";
import type { MappedText } from "../../text/mappedText.js";
import type { Reading } from "./reading.js";
import type { TokenisedText } from "./tokenisedText.js";

/** Shares the encoder's pass over one text, and then adds to the built-in reading. */
export interface Follower {
  take(window: Window, states: EncodedWindow): Promise<void>;
  extend(reading: Reading): Promise<Reading>;
}

export type Extension = (model: Graphs, source: TokenisedText, clean: MappedText) => Follower;
