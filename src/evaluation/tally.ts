import { addTo } from "../text/groupBy.js";
import type { Guess } from "./calibration.js";

/** The numerator and denominator of precision, then those of recall. */
export type Counts = readonly [right: number, predicted: number, found: number, gold: number];

type Fact = string | readonly (string | number | boolean | undefined)[];

/** What one document adds to each score. Sums of these give a corpus's scores, and those of any sample of it. */
export class Tally {
  readonly counts = new Map<string, Counts>();
  readonly guesses = new Map<string, Guess[]>();

  add(name: string, counts: Counts): void {
    const [a, b, c, d] = this.counts.get(name) ?? [0, 0, 0, 0];
    this.counts.set(name, [a + counts[0], b + counts[1], c + counts[2], d + counts[3]]);
  }

  /** A fact counts once, so a prediction that repeats it is an error. */
  facts(name: string, predicted: readonly Fact[], gold: readonly Fact[]): void {
    const wanted = new Set(gold.map((fact) => JSON.stringify(fact)));
    const distinct = wanted.size;
    const right = predicted.filter((fact) => wanted.delete(JSON.stringify(fact))).length;
    this.add(name, [right, predicted.length, right, distinct]);
  }

  guess(name: string, guess: Guess): void {
    addTo(this.guesses, name, guess);
  }
}
