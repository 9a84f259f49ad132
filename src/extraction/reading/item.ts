import type { Span } from "../../text/span.js";
import type { TypeChoice } from "../joint/candidate.js";

/** A span that the spotter found: one row of the linker's table. */
export interface Item extends Span {
  readonly kind: "mention" | "trigger";
  readonly text: string;
  readonly type: string;
  readonly confidence: number;
  readonly firstToken: number;
  readonly lastToken: number;
  /** The likeliest types of a trigger that is not decided yet. */
  readonly types?: readonly TypeChoice[];
}
