import { propagateBeliefs } from "../../extraction/joint/propagateBeliefs.js";
import type { Example } from "./example.js";

/**
 * The log of the sum over all assignments, each raised by its cost, less that over the right ones. Without costs it is
 * the negative conditional log-likelihood. Adds its gradient to `gradient`, and returns a way to have its value.
 */
export function softmaxMargin(
  { graph, entries: { cells, features, values }, costs, clamps }: Example,
  weights: Float64Array,
  gradient: Float64Array,
): () => number {
  const scores = new Float64Array(graph.cells);
  for (let k = 0; k < cells.length; k++) scores[cells[k]!]! += weights[features[k]!]! * values[k]!;
  const all = propagateBeliefs(
    graph,
    scores.map((score, cell) => score + costs[cell]!),
  );
  const right = propagateBeliefs(
    graph,
    scores.map((score, cell) => score + clamps[cell]!),
  );
  for (let k = 0; k < cells.length; k++) {
    gradient[features[k]!]! += (all.marginals[cells[k]!]! - right.marginals[cells[k]!]!) * values[k]!;
  }
  return () => all.logPartition() - right.logPartition();
}
