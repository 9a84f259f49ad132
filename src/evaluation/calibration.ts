import { mean } from "../extraction/graph/confidence.js";
import { groupBy } from "../text/groupBy.js";

export interface Guess {
  readonly confidence: number;
  readonly right: boolean;
}

export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
  /** The mean confidence, and the share that is right. */
  readonly confidence: number;
  readonly accuracy: number;
}

export interface Calibration {
  /** The expected calibration error: the gap between confidence and accuracy, averaged over guesses bin by bin. */
  readonly error: number;
  readonly bins: readonly Bin[];
}

const BINS = 10;

export function calibration(guesses: readonly Guess[]): Calibration {
  const bins = [...groupBy(guesses, ({ confidence }) => Math.min(BINS - 1, Math.floor(confidence * BINS)))]
    .sort(([a], [b]) => a - b)
    .map(([bin, members]) => ({
      from: bin / BINS,
      to: (bin + 1) / BINS,
      count: members.length,
      confidence: mean(members.map(({ confidence }) => confidence)),
      accuracy: mean(members.map(({ right }) => Number(right))),
    }));
  const error = bins.reduce(
    (sum, bin) => sum + (bin.count / guesses.length) * Math.abs(bin.confidence - bin.accuracy),
    0,
  );
  return { error, bins };
}
