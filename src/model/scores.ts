/** The encoder's output for a run of tokens: `hidden` numbers a token. */
export interface States {
  readonly data: Float32Array;
  readonly hidden: number;
}

/** The spotter's logits, as [first token, width - 1, class]; class 0 is no span. */
export interface SpanScores {
  readonly data: Float32Array;
  readonly widths: number;
  readonly classes: number;
}

export const FLAGS = ["future", "neg", "maybe", "generic"] as const;
export type Flag = (typeof FLAGS)[number];
const FORMS = 4;
const TRAITS = FORMS + FLAGS.length + 1;

/** The linker's logits for a list of items, which it names by their rows. */
export class LinkScores {
  readonly labels: number;

  constructor(
    readonly items: number,
    private readonly traits: Float32Array,
    private readonly identity: Float32Array,
    /** As [head, tail, label]; the labels are the roles, then the relations. */
    readonly links: Float32Array,
  ) {
    this.labels = links.length / items ** 2;
  }

  /** 0 name, 1 noun phrase, 2 pronoun, 3 value. */
  form(item: number): number {
    const logits = this.traits.subarray(item * TRAITS, item * TRAITS + FORMS);
    return logits.indexOf(Math.max(...logits));
  }

  flag(item: number, flag: Flag): number {
    return this.traits[item * TRAITS + FORMS + FLAGS.indexOf(flag)]!;
  }

  anaphoricity(item: number): number {
    return this.traits[item * TRAITS + TRAITS - 1]!;
  }

  /** That `earlier` is the antecedent of `item`, against 0 for its having none. */
  antecedent(item: number, earlier: number): number {
    return this.identity[(item * this.items + earlier) * 2]!;
  }

  sameThing(item: number, earlier: number): number {
    return this.identity[(item * this.items + earlier) * 2 + 1]!;
  }
}

export function flagChances(scores: LinkScores, item: number): Record<Flag, number> {
  return Object.fromEntries(FLAGS.map((flag) => [flag, sigmoid(scores.flag(item, flag))])) as Record<Flag, number>;
}

/** Nearly all logits are negligible, and this small loop, which is compiled early, passes over them. */
export function anyAbove(logits: Float32Array, from: number, to: number, bound: number): boolean {
  for (let at = from; at < to; at++) if (logits[at]! > bound) return true;
  return false;
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}
