import { sigmoid } from "../../model/scores.js";

/** Named numbers; an absent one is 0. */
export type Features = Readonly<Record<string, number | boolean>>;
export type Weights = Readonly<Record<string, number>>;

export function probability(weights: Weights, features: Features): number {
  let sum = 0;
  for (const name in features) sum += (weights[name] ?? 0) * Number(features[name]);
  return sigmoid(sum);
}

/** The log-odds of a confidence, bounded and scaled to lie near the other features' range. */
export function sureness(confidence: number): number {
  const bounded = Math.min(0.999, Math.max(0.02, confidence));
  return Math.log(bounded / (1 - bounded)) / 2;
}
