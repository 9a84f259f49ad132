import { type Features, forEachFeature, type Weights } from "../../extraction/calibration/logistic.js";
import { sigmoid } from "../../model/scores.js";

export interface Example {
  readonly features: Features;
  readonly right: boolean;
}

const SWEEPS = 60;
/** A feature for one role or type has few examples, and is held nearer to 0. */
const PENALTY = { general: 1, particular: 4 };

/** Logistic regression with an L2 penalty, by Newton steps on one weight at a time. */
export function fitLogistic(examples: readonly Example[]): Weights {
  const columns = new Map<string, { rows: number[]; values: number[]; weight: number }>();
  examples.forEach(({ features }, row) => {
    forEachFeature(features, (name, value) => {
      const column = columns.get(name) ?? { rows: [], values: [], weight: 0 };
      column.rows.push(row);
      column.values.push(value);
      columns.set(name, column);
    });
  });
  const logits = new Float64Array(examples.length);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [name, column] of columns) {
      const penalty = name.includes(" ") ? PENALTY.particular : PENALTY.general;
      let [slope, curve] = [penalty * column.weight, penalty];
      column.rows.forEach((row, k) => {
        const [chance, value] = [sigmoid(logits[row]!), column.values[k]!];
        slope += (chance - Number(examples[row]!.right)) * value;
        curve += chance * (1 - chance) * value * value;
      });
      const step = Math.max(-1, Math.min(1, -slope / curve));
      column.weight += step;
      column.rows.forEach((row, k) => (logits[row]! += step * column.values[k]!));
    }
  }
  return Object.fromEntries(
    [...columns].sort(([a], [b]) => (a < b ? -1 : 1)).map(([name, { weight }]) => [name, Number(weight.toFixed(3))]),
  );
}
