import { mean } from "../extraction/graph/confidence.js";
import type { Counts } from "./tally.js";

/** Shares, from 0 to 1. */
export interface Score {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
  /** The denominators of precision and recall. A mean of scores has none. */
  readonly predicted?: number;
  readonly gold?: number;
}

export type Scores = Readonly<Record<string, Score>>;

const CHAIN_MEANS = {
  blanc: ["links", "non_links"],
  conll: ["muc", "b_cubed", "ceaf_e"],
  kbp: ["muc", "b_cubed", "ceaf_e", "blanc"],
};

/** From summed counts to scores and their means. What neither side has any of is left out. */
export function scoresOf(counts: Iterable<readonly [string, Counts]>): Scores {
  const scores: Record<string, Score> = {};
  const chainKinds: string[] = [];
  for (const [name, [right, predicted, found, gold]] of counts) {
    if (name.endsWith(".b_cubed") && !name.startsWith("triggers.")) chainKinds.push(name.replace(/\.\w+$/, ""));
    if (predicted === 0 && gold === 0) continue;
    const [precision, recall] = [ratio(right, predicted), ratio(found, gold)];
    scores[name] = { precision, recall, f1: ratio(2 * precision * recall, precision + recall), predicted, gold };
  }
  const addMean = (name: string, parts: readonly string[]): void => {
    const wanted = parts.flatMap((part) => scores[part] ?? []).filter(({ gold }) => gold !== 0);
    const meanOf = (key: "precision" | "recall" | "f1"): number => mean(wanted.map((score) => score[key]));
    if (wanted.length > 0)
      scores[name] = { precision: meanOf("precision"), recall: meanOf("recall"), f1: meanOf("f1") };
  };
  addMean(
    "triggers.macro",
    Object.keys(scores).filter((name) => name.startsWith("triggers.type.")),
  );
  for (const kind of chainKinds) {
    for (const [name, parts] of Object.entries(CHAIN_MEANS))
      addMean(
        `${kind}.${name}`,
        parts.map((part) => `${kind}.${part}`),
      );
  }
  return scores;
}

function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}
