import type { Candidate, Filler } from "../../../src/extraction/joint/candidate.js";

/** `types` maps each type to its log odds, and `antecedents` each earlier candidate to its score. */
export function candidate(
  types: Record<string, number>,
  antecedents: Record<number, number> = {},
  rest: Partial<Candidate> = {},
): Candidate {
  return {
    start: 0,
    end: 4,
    word: "deal",
    before: "the",
    around: [],
    sentence: 0,
    recalled: false,
    types: [...Object.entries(types).map(([type, logOdds]) => ({ type, logOdds })), { type: null, logOdds: 0 }],
    anaphoricity: 0,
    flags: { future: 0, neg: 0, maybe: 0, generic: 0 },
    fillers: [],
    antecedents: Object.entries(antecedents).map(([index, score]) => ({
      index: Number(index),
      score,
      sameThing: score,
      far: false,
      similarity: 0.5,
    })),
    ...rest,
  };
}

export function filler(role: string, chain: number, name: string, named = true): Filler {
  return { role, chain, name, named, type: role === "Time" ? "TIME" : "PERSON", confidence: 1, local: true };
}
