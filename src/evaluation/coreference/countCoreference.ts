import { spanKey } from "../corpus/spanKey.js";
import type { Tally } from "../tally.js";
import { chainCounts } from "./chainCounts.js";
import { type Chained, chainsOf } from "./chainsOf.js";

/** Adds every metric, and anaphoricity (being any but the first of a chain), under `name`. */
export function countCoreference(
  tally: Tally,
  name: string,
  predicted: readonly Chained[],
  gold: readonly Chained[],
  singletons = false,
): void {
  const keysOf = (spans: readonly Chained[]): string[][] =>
    chainsOf(spans)
      .filter(({ length }) => singletons || length > 1)
      .map((chain) => chain.map(spanKey));
  const [made, wanted] = [keysOf(predicted), keysOf(gold)];
  for (const [metric, counts] of Object.entries(chainCounts(made, wanted))) tally.add(`${name}.${metric}`, counts);
  const anaphors = (chains: string[][]): string[] => chains.flatMap((chain) => chain.slice(1));
  tally.facts(`${name}.anaphoricity`, anaphors(made), anaphors(wanted));
}
