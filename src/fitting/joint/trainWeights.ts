import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { STARTING_WEIGHTS } from "../../extraction/joint/factors.js";
import type { Example } from "./example.js";
import { softmaxMargin } from "./softmaxMargin.js";

const EPOCHS = 10;
const BATCH = 8;
const RATE = 0.3;

/**
 * AdaGrad with a proximal L1 step, which pulls each weight towards its starting value. `l1` is the penalty against the
 * loss summed over all the examples. Returns the mean weights of the second half of the run, where they have moved.
 */
export function trainWeights(
  examples: readonly Example[],
  features: readonly string[],
  l1: number,
): Record<string, number> {
  const start = Float64Array.from(features, (feature) => STARTING_WEIGHTS[feature] ?? 0);
  const weights = start.slice();
  const zeros = (): Float64Array => new Float64Array(features.length);
  const [gradient, squares, sums] = [zeros(), zeros().fill(1), zeros()];
  const order = [...examples];
  const random = mersenne(1);
  let summed = 0;

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (let k = order.length - 1; k > 0; k--) {
      const other = uniformInt(random, 0, k);
      [order[k], order[other]] = [order[other]!, order[k]!];
    }
    for (let first = 0; first < order.length; first += BATCH) {
      const batch = order.slice(first, first + BATCH);
      gradient.fill(0);
      for (const example of batch) softmaxMargin(example, weights, gradient);
      const penalty = (l1 * batch.length) / order.length;
      for (let k = 0; k < weights.length; k++) {
        squares[k]! += gradient[k]! ** 2;
        const step = RATE / Math.sqrt(squares[k]!);
        const moved = weights[k]! - step * gradient[k]! - start[k]!;
        weights[k] = start[k]! + Math.sign(moved) * Math.max(0, Math.abs(moved) - step * penalty);
      }
      if (2 * epoch < EPOCHS) continue;
      summed++;
      for (let k = 0; k < weights.length; k++) sums[k]! += weights[k]!;
    }
  }
  const means = features.map((feature, k) => [feature, Math.round((1000 * sums[k]!) / summed) / 1000] as const);
  return Object.fromEntries(
    means.filter(([, mean], k) => Math.abs(mean - start[k]!) > 0.02).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}
