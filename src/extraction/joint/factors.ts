import type { Antecedent, Candidate } from "./candidate.js";
import { compareArguments } from "./compareArguments.js";
import { compareContexts } from "./compareContexts.js";
import { FactorGraph } from "./factorGraph.js";

/** The kinds of factor that may be added to the model's own scores. */
export const FACTOR_KINDS = [
  "coreference-trigger",
  "trigger-anaphoricity",
  "coreference-anaphoricity",
  "arguments",
  "context",
] as const;
export type FactorKind = (typeof FACTOR_KINDS)[number];

/** The weights under which the model's scores count as they are. Every other feature starts from 0. */
export const STARTING_WEIGHTS: Readonly<Record<string, number>> = {
  "model trigger score": 1,
  "model type score": 1,
  "model anaphoricity score": 1,
  "model antecedent score": 1,
};

/** Takes the features of the cells. */
export interface Cells {
  add(cell: number, feature: string, value: number): void;
  forbid(cell: number): void;
}

type Factor = (graph: FactorGraph, candidates: readonly Candidate[], node: number, cells: Cells) => void;

export function factorGraphOf(candidates: readonly Candidate[]): FactorGraph {
  return new FactorGraph(
    candidates.map(({ types, antecedents }) => ({
      types: types.length,
      antecedents: antecedents.map(({ index }) => index),
    })),
  );
}

/** Gives `cells` the unary factors and those of the chosen kinds. A feature's name starts with its kind. */
export function applyFactors(
  graph: FactorGraph,
  candidates: readonly Candidate[],
  kinds: readonly FactorKind[],
  cells: Cells,
): void {
  for (const kind of ["model", ...kinds] as const) {
    const named: Cells = {
      add: (cell, feature, value) => cells.add(cell, `${kind} ${feature}`, value),
      forbid: (cell) => cells.forbid(cell),
    };
    candidates.forEach(({ recalled }, node) => recalled || FACTORS[kind](graph, candidates, node, named));
  }
}

const FACTORS: Readonly<Record<FactorKind | "model", Factor>> = {
  model(graph, candidates, node, cells) {
    const { types, anaphoricity, antecedents } = candidates[node]!;
    const anyType = logSumExp(types.flatMap(({ type, logOdds }) => (type ? [logOdds] : [])));
    types.forEach(({ type, logOdds }, value) => {
      if (type) {
        cells.add(graph.type(node, value), "trigger", 1);
        cells.add(graph.type(node, value), "trigger score", anyType);
        cells.add(graph.type(node, value), "type score", logOdds - anyType);
      }
      cells.add(graph.typeAndAnaphor(node, value, 1), "anaphoricity", 1);
      cells.add(graph.typeAndAnaphor(node, value, 1), "anaphoricity score", anaphoricity);
    });
    const anyLink = logSumExp(antecedents.map(({ score }) => score));
    antecedents.forEach(({ score, sameThing, far }, k) => {
      const cell = graph.link(node, k + 1);
      cells.add(cell, "antecedent", 1);
      cells.add(cell, "antecedent score", score);
      // The linker is more often right about which antecedent than about whether there is one.
      cells.add(cell, "antecedent share", score - anyLink);
      cells.add(cell, "same-thing score", sameThing);
      if (!far) return;
      cells.add(cell, "far antecedent", 1);
      cells.add(cell, "far antecedent score", score);
    });
  },

  "coreference-trigger"(graph, candidates, node, cells) {
    const { types, word, antecedents } = candidates[node]!;
    antecedents.forEach(({ index }, k) => {
      const earlier = candidates[index]!;
      types.forEach(({ type }, value) =>
        earlier.types.forEach(({ type: earlierType }, earlierValue) => {
          const cell = graph.linkAndTypes(node, k + 1, value, earlierValue);
          if (!type || !earlierType) return cells.forbid(cell);
          cells.add(cell, type === earlierType ? "same type" : "other type", 1);
          cells.add(cell, `${type} after ${earlierType}`, 1);
          cells.add(cell, `${type} after "${earlier.word}"`, 1);
          cells.add(cell, `"${word}" after ${earlierType}`, 1);
        }),
      );
    });
  },

  "trigger-anaphoricity"(graph, candidates, node, cells) {
    const { types, word } = candidates[node]!;
    types.forEach(({ type }, value) => {
      if (!type) return cells.forbid(graph.typeAndAnaphor(node, value, 1));
      ["new", "anaphor"].forEach((state, anaphor) => {
        cells.add(graph.typeAndAnaphor(node, value, anaphor), `${state} ${type}`, 1);
        cells.add(graph.typeAndAnaphor(node, value, anaphor), `${state} ${type} "${word}"`, 1);
      });
    });
  },

  "coreference-anaphoricity"(graph, candidates, node, cells) {
    const { length } = candidates[node]!.antecedents;
    // Not forbidden: the spotter or the pruning may have lost the antecedent.
    cells.add(graph.linkAndAnaphor(node, 0, 1), length > 0 ? "anaphor unlinked" : "anaphor with no candidate", 1);
    for (let link = 1; link <= length; link++) cells.forbid(graph.linkAndAnaphor(node, link, 0));
  },

  arguments: onLinks(compareArguments),

  context: onLinks(compareContexts),
};

function onLinks(
  featuresOf: (own: Candidate, earlier: Candidate, pair: Antecedent) => Iterable<readonly [string, number]>,
): Factor {
  return (graph, candidates, node, cells) =>
    candidates[node]!.antecedents.forEach((pair, k) => {
      for (const [feature, value] of featuresOf(candidates[node]!, candidates[pair.index]!, pair)) {
        if (value !== 0) cells.add(graph.link(node, k + 1), feature, value);
      }
    });
}

function logSumExp(scores: readonly number[]): number {
  const most = Math.max(...scores);
  return most + Math.log(scores.reduce((sum, score) => sum + Math.exp(score - most), 0));
}
