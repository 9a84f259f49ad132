import { z } from "zod";
import type { Candidate } from "./candidate.js";
import { applyFactors, FACTOR_KINDS, factorGraphOf, STARTING_WEIGHTS } from "./factors.js";
import { propagateBeliefs } from "./propagateBeliefs.js";

/** What `joint.json` holds. */
export const jointFile = z.object({
  /** The least probability at which a span is a trigger candidate. */
  leastCandidate: z.number().min(0.01).max(0.99),
  /** The odds against a new event above which a trigger joins an earlier one. */
  leastOdds: z.number().positive(),
  factors: z.array(z.enum(FACTOR_KINDS)),
  weights: z.record(z.string(), z.number()),
});
export type JointFile = z.infer<typeof jointFile>;

/** What inference makes of a candidate that is a trigger. */
export interface Verdict {
  readonly type: string;
  /** The marginal of that type. */
  readonly confidence: number;
  /** Given that type, the odds of each antecedent against its starting an event. */
  readonly odds: readonly (readonly [candidate: number, odds: number])[];
}

export interface JointDecoder {
  readonly leastCandidate: number;
  readonly leastOdds: number;
  /** Null for a candidate that is no trigger. */
  infer(candidates: readonly Candidate[]): (Verdict | null)[];
}

/** Decides the types and antecedents of a chunk's triggers together (Lu and Ng, 2017). */
export class JointModel implements JointDecoder {
  readonly leastCandidate: number;
  readonly leastOdds: number;
  private readonly weights: ReadonlyMap<string, number>;

  constructor(private readonly file: JointFile) {
    ({ leastCandidate: this.leastCandidate, leastOdds: this.leastOdds } = file);
    this.weights = new Map(Object.entries({ ...STARTING_WEIGHTS, ...file.weights }));
  }

  infer(candidates: readonly Candidate[]): (Verdict | null)[] {
    const graph = factorGraphOf(candidates);
    const scores = new Float64Array(graph.cells);
    applyFactors(graph, candidates, this.file.factors, {
      add: (cell, feature, value) => (scores[cell]! += (this.weights.get(feature) ?? 0) * value),
      forbid: (cell) => (scores[cell] = -Infinity),
    });
    const { marginals } = propagateBeliefs(graph, scores);

    return candidates.map(({ types, antecedents }, node) => {
      const chances = types.map((_, value) => marginals[graph.type(node, value)]!);
      const value = chances.indexOf(Math.max(...chances));
      const { type } = types[value]!;
      if (type === null) return null;
      const linked = antecedents.map(({ index }, k) =>
        candidates[index]!.types.reduce(
          (sum, _, other) => sum + marginals[graph.linkAndTypes(node, k + 1, value, other)]!,
          0,
        ),
      );
      // Rounding may leave nothing, or less, of what the links do not take.
      const unlinked = Math.max(
        1e-12,
        linked.reduce((rest, chance) => rest - chance, chances[value]!),
      );
      return {
        type,
        confidence: chances[value]!,
        odds: antecedents.map(({ index }, k) => [index, linked[k]! / unlinked] as const),
      };
    });
  }
}
