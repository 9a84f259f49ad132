import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { UserError } from "../text/userError.js";
import { type Scores, scoresOf } from "./scoresOf.js";
import type { Counts, Tally } from "./tally.js";

export interface Comparison {
  /** The other system's F1, and ours less that. */
  readonly other: number;
  readonly difference: number;
  /** The middle 95% of the difference over the samples. */
  readonly interval: readonly [number, number];
  /** Two-sided: twice the share of samples that fall on the rarer side of zero, or on it. */
  readonly p: number;
}

export interface BootstrapOptions {
  readonly samples: number;
  readonly seed: number;
}

/** Compares each F1 of two systems by drawing the same documents for both. The lists are in the same order. */
export function pairedBootstrap(
  ours: readonly Tally[],
  theirs: readonly Tally[],
  { samples, seed }: BootstrapOptions,
): Record<string, Comparison> {
  if (ours.length < 2) {
    throw new UserError("TOO_FEW_DOCUMENTS", "A comparison samples whole documents, so it needs at least two.");
  }
  const [scoreOurs, scoreTheirs] = [weightedScorer(ours), weightedScorer(theirs)];
  const f1 = (scores: Scores, name: string): number => scores[name]?.f1 ?? 0;
  const weights = new Uint32Array(ours.length).fill(1);
  const [own, other] = [scoreOurs(weights), scoreTheirs(weights)];
  const drawn = Object.keys({ ...own, ...other }).map((name) => ({ name, differences: new Float64Array(samples) }));

  const random = mersenne(seed);
  for (let sample = 0; sample < samples; sample++) {
    weights.fill(0);
    for (let draw = 0; draw < weights.length; draw++) weights[uniformInt(random, 0, weights.length - 1)]!++;
    const [a, b] = [scoreOurs(weights), scoreTheirs(weights)];
    for (const { name, differences } of drawn) differences[sample] = f1(a, name) - f1(b, name);
  }
  return Object.fromEntries(
    drawn.map(({ name, differences }): [string, Comparison] => {
      differences.sort();
      const tail = Math.floor(samples * 0.025);
      const rarer = Math.min(differences.filter((d) => d <= 0).length, differences.filter((d) => d >= 0).length);
      return [
        name,
        {
          other: f1(other, name),
          difference: f1(own, name) - f1(other, name),
          interval: [differences[tail]!, differences[samples - 1 - tail]!],
          // One is added because no number of samples can show that p is 0.
          p: Math.min(1, (2 * (rarer + 1)) / (samples + 1)),
        },
      ];
    }),
  );
}

/** Flattens the counts, since each is added up once a sample. */
function weightedScorer(tallies: readonly Tally[]): (weights: Uint32Array) => Scores {
  const names = [...new Set(tallies.flatMap(({ counts }) => [...counts.keys()]))];
  const offsets = new Map(names.map((name, k) => [name, 4 * k]));
  const rows = tallies.map(({ counts }) => ({
    places: Uint32Array.from([...counts.keys()].flatMap((name) => [0, 1, 2, 3].map((k) => offsets.get(name)! + k))),
    values: Float64Array.from([...counts.values()].flat()),
  }));
  return (weights) => {
    const sums = new Float64Array(4 * names.length);
    rows.forEach(({ places, values }, row) => {
      const weight = weights[row]!;
      for (let k = 0; weight > 0 && k < places.length; k++) sums[places[k]!]! += weight * values[k]!;
    });
    const countsAt = (at: number): Counts => [sums[at]!, sums[at + 1]!, sums[at + 2]!, sums[at + 3]!];
    return scoresOf(names.map((name, k) => [name, countsAt(4 * k)]));
  };
}
