import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FactorGraph } from "../../../src/extraction/joint/factorGraph.js";
import { propagateBeliefs } from "../../../src/extraction/joint/propagateBeliefs.js";
import { enumerate } from "./enumerate.js";

const RUNS = { seed: 7, numRuns: 40 };

/** Graphs of the given shapes, with any scores up to `size`. Value 0 of every variable is never forbidden. */
function scored(shapes: number[][][], size: number, forbidding: boolean) {
  const types = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 4, maxLength: 4 });
  return fc.tuple(fc.constantFrom(...shapes), types).chain(([shape, counts]) => {
    const graph = new FactorGraph(shape.map((antecedents, node) => ({ types: counts[node], antecedents })));
    const spared = new Set(
      shape.flatMap((_, k) => [
        graph.type(k, 0),
        graph.link(k, 0),
        graph.typeAndAnaphor(k, 0, 0),
        graph.linkAndAnaphor(k, 0, 0),
      ]),
    );
    const cells = fc.array(fc.integer({ min: -100, max: 100 }), { minLength: graph.cells, maxLength: graph.cells });
    return cells.map((values) => ({
      graph,
      scores: Float64Array.from(values, (value, cell) =>
        forbidding && value % 7 === 0 && !spared.has(cell) ? -Infinity : (size * value) / 100,
      ),
    }));
  });
}

function errors({ graph, scores }: { graph: FactorGraph; scores: Float64Array }) {
  const [exact, beliefs] = [enumerate(graph, scores), propagateBeliefs(graph, scores)];
  return {
    marginal: Math.max(...exact.marginals.map((value, cell) => Math.abs(value - beliefs.marginals[cell]))),
    logPartition: Math.abs(exact.logPartition - beliefs.logPartition()),
  };
}

describe("propagateBeliefs", () => {
  it("is exact where the links form no loop, with forbidden cells too", () => {
    const trees = [[[]], [[], [0], [1], [2]], [[], [0], [0], [0]], [[], [], [1, 0], [2]], [[], [0], [], [1, 2]]];
    fc.assert(
      fc.property(scored(trees, 4, true), (problem) => {
        const { marginal, logPartition } = errors(problem);
        expect(marginal).toBeLessThan(1e-3);
        expect(logPartition).toBeLessThan(1e-3);
      }),
      RUNS,
    );
  });

  it("comes near enumeration where any candidate may refer to any earlier one", () => {
    const loops = [
      [[], [0], [0, 1]],
      [[], [0], [0, 1], [0, 1, 2]],
    ];
    fc.assert(
      fc.property(scored(loops, 1.5, false), (problem) => {
        const { marginal, logPartition } = errors(problem);
        expect(marginal).toBeLessThan(0.05);
        expect(logPartition).toBeLessThan(0.1);
      }),
      { ...RUNS, numRuns: 20 },
    );
  });

  it("stays finite under extreme scores and hundreds of links to one candidate", () => {
    const graph = new FactorGraph(Array.from({ length: 300 }, (_, k) => ({ types: 2, antecedents: k ? [0] : [] })));
    const scores = Float64Array.from({ length: graph.cells }, (_, cell) => 900 * Math.sin(cell));
    const { marginals } = propagateBeliefs(graph, scores);
    expect(marginals.every((value) => value >= 0 && value <= 1 + 1e-9)).toBe(true);
    expect(marginals[graph.type(0, 0)] + marginals[graph.type(0, 1)]).toBeCloseTo(1);
  });
});
