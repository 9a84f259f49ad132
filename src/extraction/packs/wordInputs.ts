import type { InputTable } from "../../model/inputTable.js";
import type { States } from "../../model/scores.js";

export interface TokenRun {
  readonly firstToken: number;
  readonly lastToken: number;
}

/** The encoder's last layer has forgotten much of which word it read, unless that was a trigger of a built-in type. */
const STATE_WEIGHT = 0.25;

/** What a pack knows of each word: the encoder's input vector for it, with its state in context mixed in. */
export function wordInputs(
  table: InputTable,
  ids: readonly number[],
  words: readonly TokenRun[],
  states: States,
): States {
  const { hidden } = states;
  const data = new Float32Array(states.data.length);
  words.forEach(({ firstToken, lastToken }, row) => {
    const vector = table.vectorOf(ids.slice(firstToken, lastToken + 1));
    const state = states.data.subarray(row * hidden, (row + 1) * hidden);
    const [ofVector, ofState] = [1 / sizeOf(vector), STATE_WEIGHT / sizeOf(state)];
    for (let k = 0; k < hidden; k++) data[row * hidden + k] = vector[k]! * ofVector + state[k]! * ofState;
  });
  return { data, hidden };
}

/** For each run, the mean of its tokens' states, the first of which is that of token `from`. */
export function meanStates({ data, hidden }: States, from: number, runs: readonly TokenRun[]): States {
  const means = new Float32Array(runs.length * hidden);
  runs.forEach(({ firstToken, lastToken }, row) => {
    const share = 1 / (lastToken - firstToken + 1);
    for (let at = (firstToken - from) * hidden; at <= (lastToken - from) * hidden; at += hidden) {
      for (let k = 0; k < hidden; k++) means[row * hidden + k]! += data[at + k]! * share;
    }
  });
  return { data: means, hidden };
}

/** The root of the mean square. */
function sizeOf(vector: Float32Array): number {
  let sum = 0;
  for (const value of vector) sum += value * value;
  return Math.sqrt(sum / vector.length) || 1;
}
