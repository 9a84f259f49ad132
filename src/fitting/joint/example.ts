import type { Candidate } from "../../extraction/joint/candidate.js";
import type { FactorGraph } from "../../extraction/joint/factorGraph.js";
import { applyFactors, type FactorKind, factorGraphOf } from "../../extraction/joint/factors.js";

/** A gold trigger. */
export interface Label {
  readonly type: string;
  readonly event: string;
  readonly anaphoric: boolean;
}

/** A chunk's candidates, each with the gold trigger on its span. */
export interface LabelledChunk {
  readonly candidates: readonly Candidate[];
  readonly labels: readonly (Label | undefined)[];
}

/** What each kind of error adds to an assignment's score in training, so that the right one must win by as much. */
export interface Costs {
  readonly falseTrigger: number;
  readonly missedTrigger: number;
  readonly wrongType: number;
  readonly falseAnaphor: number;
  readonly missedAnaphor: number;
  readonly falseLink: number;
  readonly missedLink: number;
  readonly wrongLink: number;
}

/** A chunk as the trainer needs it. */
export interface Example {
  readonly graph: FactorGraph;
  /** A sparse matrix from features to cells. */
  readonly entries: { readonly cells: number[]; readonly features: number[]; readonly values: number[] };
  /** Added to the scores of all assignments. */
  readonly costs: Float64Array;
  /** Added to the scores to leave only the right assignments, among which the antecedent is latent. */
  readonly clamps: Float64Array;
}

/** `featureIds` gains the features that it lacks. */
export function exampleOf(
  { candidates, labels }: LabelledChunk,
  kinds: readonly FactorKind[],
  price: Costs,
  featureIds: Map<string, number>,
): Example {
  const graph = factorGraphOf(candidates);
  const entries: Example["entries"] = { cells: [], features: [], values: [] };
  const [costs, clamps] = [new Float64Array(graph.cells), new Float64Array(graph.cells)];
  applyFactors(graph, candidates, kinds, {
    add(cell, feature, value) {
      if (!featureIds.has(feature)) featureIds.set(feature, featureIds.size);
      entries.cells.push(cell);
      entries.features.push(featureIds.get(feature)!);
      entries.values.push(value);
    },
    forbid: (cell) => (costs[cell] = clamps[cell] = -Infinity),
  });
  const wrong = (cell: number, cost: number): void => {
    costs[cell]! += cost;
    clamps[cell] = -Infinity;
  };

  candidates.forEach(({ recalled, types, antecedents }, node) => {
    if (recalled) return;
    const label = labels[node];
    // Where pruning lost the right type, any type is nearer the truth than none.
    const typeKept = types.some(({ type }) => type === label?.type);
    types.forEach(({ type }, value) => {
      const cell = graph.type(node, value);
      if (!label && type) wrong(cell, price.falseTrigger);
      else if (label && !type) wrong(cell, price.missedTrigger);
      else if (typeKept && type !== label!.type) wrong(cell, price.wrongType);
      if (label?.anaphoric) wrong(graph.typeAndAnaphor(node, value, 0), price.missedAnaphor);
      else wrong(graph.typeAndAnaphor(node, value, 1), price.falseAnaphor);
    });

    const right = antecedents.map(({ index }) => label?.anaphoric && labels[index]?.event === label.event);
    const linked = right.includes(true);
    if (linked) wrong(graph.link(node, 0), price.missedLink);
    right.forEach(
      (isRight, k) => isRight || wrong(graph.link(node, k + 1), linked ? price.wrongLink : price.falseLink),
    );
  });
  return { graph, entries, costs, clamps };
}
