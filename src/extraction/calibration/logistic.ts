import { sigmoid } from "../../model/scores.js";

/** Parts of a set of features: named numbers, and tags, which are names with the number 1. An absent one is 0. */
export type Features = readonly (string | false | Readonly<Record<string, number | boolean>>)[];
export type Weights = Readonly<Record<string, number>>;

export function forEachFeature(features: Features, visit: (name: string, value: number) => void): void {
  for (const part of features) {
    if (typeof part === "string") visit(part, 1);
    else if (part) for (const name in part) if (part[name]) visit(name, Number(part[name]));
  }
}

export function probability(weights: Weights, features: Features): number {
  let sum = 0;
  forEachFeature(features, (name, value) => (sum += (weights[name] ?? 0) * value));
  return sigmoid(sum);
}

/** The log-odds of a confidence, bounded and scaled to lie near the other features' range. */
export function sureness(confidence: number): number {
  const bounded = Math.min(0.999, Math.max(0.02, confidence));
  return Math.log(bounded / (1 - bounded)) / 2;
}
