import type { Flag } from "../../model/scores.js";
import type { Span } from "../../text/span.js";

/** A possible trigger, with all that the model says of it. */
export interface Candidate extends Span {
  /** In lower case. */
  readonly word: string;
  /** The word before it, in lower case. */
  readonly before: string;
  /** The stems of the longer words near it in its sentence. */
  readonly around: readonly string[];
  readonly sentence: number;
  /** Of an earlier chunk: its one type is settled, and it can only be an antecedent. */
  readonly recalled: boolean;
  /** The likeliest first. */
  readonly types: readonly TypeChoice[];
  /** The linker's logit. */
  readonly anaphoricity: number;
  readonly flags: Readonly<Record<Flag, number>>;
  /** A recalled trigger has those of its whole event. */
  readonly fillers: readonly Filler[];
  readonly antecedents: readonly Antecedent[];
}

export interface TypeChoice {
  /** Null for no trigger. */
  readonly type: string | null;
  /** Against its being no trigger. */
  readonly logOdds: number;
}

/** An entity in one of a trigger's roles. */
export interface Filler {
  readonly role: string;
  readonly chain: number;
  /** The chain's name, else the mention's words. */
  readonly name: string;
  readonly named: boolean;
  readonly type: string;
  readonly confidence: number;
  /** Whether it stands in the trigger's sentence. */
  readonly local: boolean;
}

export interface Antecedent {
  /** Its place among the candidates. */
  readonly index: number;
  /** The linker's two logits for the pair. */
  readonly score: number;
  readonly sameThing: number;
  /** Whether the linker saw it without the text around it. */
  readonly far: boolean;
  /** The cosine of the two triggers' encoder states. */
  readonly similarity: number;
}

/** Near enough to match "married" with "marriage". */
export function stemOf(word: string): string {
  return word.slice(0, 5);
}
