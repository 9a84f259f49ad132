import type { Flag } from "../../model/scores.js";
import type { Span } from "../../text/span.js";
import type { MentionForm } from "../documentGraph.js";

/** What the model, or a labelled corpus, says of a text, before names, statuses and rules. Offsets count UTF-16 units. */
export interface Reading {
  readonly mentions: readonly ReadMention[];
  readonly triggers: readonly ReadTrigger[];
  readonly roles: readonly Link<ReadTrigger>[];
  readonly relations: readonly Link<ReadMention>[];
}

interface ReadSpan extends Span {
  readonly text: string;
  readonly type: string;
  readonly confidence: number;
  /** Shared by the coreferent spans of one kind. */
  readonly chain: number;
  /** That it belongs in its chain. */
  readonly chainConfidence: number;
}

export interface ReadMention extends ReadSpan {
  readonly kind: "mention";
  readonly form: MentionForm;
}

export interface ReadTrigger extends ReadSpan {
  readonly kind: "trigger";
  /** The probability of each flag. */
  readonly flags: Readonly<Record<Flag, number>>;
}

/** A role or a binary relation. It holds for the whole chains of its mentions, which say it most strongly. */
export interface Link<Head> {
  readonly label: string;
  readonly head: Head;
  readonly tail: ReadMention;
  readonly confidence: number;
}
