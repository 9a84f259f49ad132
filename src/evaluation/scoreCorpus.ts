import { groupBy } from "../text/groupBy.js";
import { type Calibration, calibration } from "./calibration.js";
import { type Pair, pairUp } from "./corpus/pairUp.js";
import type { CorpusDocument } from "./corpusDocument.js";
import type { CountOptions } from "./schemes/scheme.js";
import { type SchemeName, SCHEMES } from "./schemes/schemes.js";
import { type Scores, scoresOf } from "./scoresOf.js";
import { Tally } from "./tally.js";

export interface ScoreOptions extends CountOptions {
  readonly scheme?: SchemeName;
}

export interface Report {
  readonly documents: number;
  readonly scores: Scores;
  /** Of the n-ary `relations` and their `arguments`. */
  readonly calibration: Readonly<Record<string, Calibration>>;
}

/** Scores predictions against the gold documents with the same ids. */
export function scoreCorpus(
  gold: readonly CorpusDocument[],
  predicted: readonly CorpusDocument[],
  options: ScoreOptions = {},
): Report {
  return reportOf(pairUp(gold, predicted).map((pair) => countDocument(pair, options)));
}

export function countDocument(pair: Pair, options: ScoreOptions = {}): Tally {
  const tally = new Tally();
  SCHEMES[options.scheme ?? "core"].count(tally, pair, options);
  return tally;
}

export function reportOf(tallies: readonly Tally[]): Report {
  const total = new Tally();
  for (const { counts } of tallies) for (const [name, own] of counts) total.add(name, own);
  const guesses = groupBy(
    tallies.flatMap((tally) => [...tally.guesses]),
    ([name]) => name,
  );
  return {
    documents: tallies.length,
    scores: scoresOf(total.counts),
    calibration: Object.fromEntries(
      [...guesses].map(([name, lists]) => [name, calibration(lists.flatMap(([, list]) => list))]),
    ),
  };
}
