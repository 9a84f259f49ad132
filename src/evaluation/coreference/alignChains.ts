import { bestOf } from "../../text/bestOf.js";
import { groupBy } from "../../text/groupBy.js";
import { type Chained, chainKey } from "./chainsOf.js";
import { edgeMatcher } from "./edgeMatcher.js";

/** Returns a function from a predicted chain's key to that of the gold chain with which it shares most, if any. */
export function alignChains(
  predicted: readonly Chained[],
  gold: readonly Chained[],
): (key: string) => string | undefined {
  const matchesOf = edgeMatcher(gold);
  const aligned = new Map<string, string>();
  for (const [key, chain] of groupBy(predicted, chainKey)) {
    const votes = new Map<string, number>();
    for (const { match, likeness } of chain.flatMap(matchesOf)) {
      votes.set(chainKey(match), (votes.get(chainKey(match)) ?? 0) + likeness);
    }
    if (votes.size > 0) aligned.set(key, bestOf([...votes], ([, total]) => [total])[0]);
  }
  return (key) => aligned.get(key);
}
