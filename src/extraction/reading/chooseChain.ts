import type { LinkScores } from "../../model/scores.js";

export interface Choice {
  /** Null where the item starts a chain. */
  readonly chain: number | null;
  readonly confidence: number;
}

/**
 * The chain that holds most of an item's antecedent probability.
 * `chainOf` gives the chain of an earlier row, or null where that row cannot be the antecedent.
 */
export function chooseChain(
  scores: LinkScores,
  row: number,
  chainOf: (earlier: number) => number | null,
  admits: (chain: number) => boolean,
): Choice {
  const odds = new Map<number, number>();
  for (let earlier = 0; earlier < row; earlier++) {
    const chain = chainOf(earlier);
    if (chain === null) continue;
    odds.set(chain, (odds.get(chain) ?? 0) + Math.exp(Math.min(scores.antecedent(row, earlier), 50)));
  }
  const total = [...odds.values()].reduce((sum, value) => sum + value, 1);
  const likely = [...odds].filter(([, value]) => value > 1).sort((a, b) => b[1] - a[1]);
  const [chain, value] = likely.find(([candidate]) => admits(candidate)) ?? [null, total];
  return { chain, confidence: value / total };
}
