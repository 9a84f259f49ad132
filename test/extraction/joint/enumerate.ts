import type { FactorGraph } from "../../../src/extraction/joint/factorGraph.js";

/** Exact inference, by a visit to every assignment. */
export function enumerate(graph: FactorGraph, scores: Float64Array) {
  const marginals = new Float64Array(graph.cells);
  let total = 0;
  const visit = (types: number[], cells: number[]): void => {
    const node = types.length;
    if (node === graph.nodes.length) {
      const weight = Math.exp(cells.reduce((sum, cell) => sum + scores[cell], 0));
      total += weight;
      for (const cell of cells) marginals[cell] += weight;
      return;
    }
    const { antecedents } = graph.nodes[node];
    for (let type = 0; type < graph.nodes[node].types; type++) {
      for (let link = 0; link <= antecedents.length; link++) {
        const pair = link > 0 ? [graph.linkAndTypes(node, link, type, types[antecedents[link - 1]])] : [];
        for (const anaphor of [0, 1]) {
          const unary = [graph.type(node, type), graph.link(node, link)];
          const binary = [graph.typeAndAnaphor(node, type, anaphor), graph.linkAndAnaphor(node, link, anaphor)];
          visit([...types, type], [...cells, ...unary, ...binary, ...pair]);
        }
      }
    }
  };
  visit([], []);
  return { marginals: marginals.map((weight) => weight / total), logPartition: Math.log(total) };
}
