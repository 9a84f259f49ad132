import { tokensIn } from "../../model/graphRuns.js";
import type { TaggerFile } from "../../model/packGraphs.js";
import type { States } from "../../model/scores.js";

export interface TaggedTrigger {
  readonly firstWord: number;
  readonly lastWord: number;
  readonly type: string;
  readonly confidence: number;
}

/**
 * Each word takes its likeliest tag: 0 is outside, 2k + 1 begins a trigger of type k, and 2k + 2 goes on with it, or
 * begins one where there is none. The trainer reads tags in the same way.
 */
export function taggedTriggers(
  emissions: States,
  { types, transitions }: Pick<TaggerFile, "types" | "transitions">,
): TaggedTrigger[] {
  const { data, hidden: tags } = emissions;
  const own = Array.from({ length: tokensIn(emissions) }, (_, word) =>
    data.subarray(word * tags, (word + 1) * tags).map(Math.exp),
  );
  const triggers: TaggedTrigger[] = [];
  (transitions ? marginals(own, transitions) : own).forEach((chances, word) => {
    const tag = chances.indexOf(Math.max(...chances));
    if (tag === 0) return;
    const kind = (tag - 1) >> 1;
    const [type, chance, last] = [types[kind]!, chances[2 * kind + 1]! + chances[2 * kind + 2]!, triggers.at(-1)];
    const goesOn = tag % 2 === 0 && last?.type === type && last.lastWord === word - 1;
    const { firstWord, confidence } = goesOn ? triggers.pop()! : { firstWord: word, confidence: 1 };
    triggers.push({ firstWord, lastWord: word, type, confidence: Math.min(confidence, chance) });
  });
  return triggers;
}

/** The forward-backward algorithm of a linear-chain CRF. */
function marginals(own: readonly Float32Array[], transitions: readonly (readonly number[])[]): Float32Array[] {
  const steps = transitions.map((row) => row.map(Math.exp));
  const sweep = (words: readonly Float32Array[], step: (from: number, to: number) => number): Float32Array[] => {
    const messages: Float32Array[] = [words[0]!.map(() => 1)];
    for (const chances of words.slice(0, -1)) {
      const belief = product(messages.at(-1)!, chances);
      messages.push(belief.map((_, to) => belief.reduce((sum, chance, from) => sum + chance * step(from, to), 0)));
    }
    return messages;
  };
  const forward = sweep(own, (from, to) => steps[from]![to]!);
  const backward = sweep(own.toReversed(), (from, to) => steps[to]![from]!).reverse();
  return own.map((chances, word) => product(product(chances, forward[word]!), backward[word]!));
}

/** Scaled to sum to 1. */
function product(a: Float32Array, b: Float32Array): Float32Array {
  const total = a.reduce((sum, value, k) => sum + value * b[k]!, 0);
  return a.map((value, k) => (value * b[k]!) / total);
}
