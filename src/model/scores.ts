/** The encoder's output for a run of tokens: `hidden` numbers a token. */
export interface States {
  readonly data: Float32Array;
  readonly hidden: number;
}

/** A span that is less likely than this never leaves its graph. */
export const NEGLIGIBLE_SPAN = 0.005;
/** Nor does a pair of items none of whose links has a logit above this. */
export const NEGLIGIBLE_LOGIT = -6;

/** The cells of a table that a graph kept, row by row. In a batch, some may lie in the padding. */
export interface KeptCells {
  readonly count: number;
  readonly classes: number;
  row(cell: number): number;
  column(cell: number): number;
  /** As [cell, class]. */
  readonly logits: Float32Array;
}

/** The spotter's tables. A row is a span's first token, a column its width - 1, and class 0 is no span. */
export interface Spots {
  readonly mentions?: KeptCells;
  readonly triggers?: KeptCells;
}

export interface EncodedWindow extends States {
  readonly core: Spots;
}

export const FLAGS = ["future", "neg", "maybe", "generic"] as const;
export type Flag = (typeof FLAGS)[number];
const FORMS = 4;
const TRAITS = FORMS + FLAGS.length + 1;

/** The linker's logits for a list of items, which it names by their rows. */
export class LinkScores {
  constructor(
    /** With those that pad a batch. */
    private readonly items: number,
    private readonly traits: Float32Array,
    private readonly identity: Float32Array,
    /** A row is a head and a column a tail, which is a mention; the classes are the roles, then the relations. */
    readonly links: KeptCells,
  ) {}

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

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}
