import type { FactorGraph } from "./factorGraph.js";

export interface Beliefs {
  /** The probability of each cell. */
  readonly marginals: Float64Array;
  /** Bethe's estimate of the log of the sum over all assignments. */
  logPartition(): number;
}

/** Between a candidate's factors and one type variable: its own (`link` 0) or an antecedent's. */
interface Edge {
  readonly variable: number;
  readonly toVariable: number[];
  readonly toFactor: number[];
}

const MOST_SWEEPS = 12;
const SETTLED = 1e-4;
/** Keeps a product of five cells within a double. */
const LARGEST_SCORE = 60;

/**
 * Loopy belief propagation. A score of -Infinity forbids its cell.
 *
 * A candidate's three variables form a loop of nearly deterministic factors, around which messages would count the
 * same evidence again and again. So all its factors act as one, which sums over its anaphoricity and link exactly, and
 * messages pass only through the types.
 */
export function propagateBeliefs(graph: FactorGraph, scores: Float64Array): Beliefs {
  const { nodes } = graph;
  const potentials = scores.map((score) =>
    score === -Infinity ? 0 : Math.exp(Math.max(-LARGEST_SCORE, Math.min(score, LARGEST_SCORE))),
  );
  const marginals = new Float64Array(graph.cells);
  const atVariable = nodes.map((): Edge[] => []);
  const atFactor = nodes.map(({ antecedents }, node) =>
    [node, ...antecedents].map((variable) => {
      const ones = (): number[] => new Array<number>(nodes[variable]!.types).fill(1);
      const edge = { variable, toVariable: ones(), toFactor: ones() };
      atVariable[variable]!.push(edge);
      return edge;
    }),
  );

  const totals = new Float64Array(nodes.length);
  const update = (node: number): number => {
    const edges = atFactor[node]!;
    for (const edge of edges) multiply(atVariable[edge.variable]!, edge, edge.toFactor);
    const { total, messages } = sumOut(graph, node, edges, potentials, marginals);
    totals[node] = total;
    let change = 0;
    messages.forEach((message, link) => {
      const old = edges[link]!.toVariable;
      normalise(message);
      for (let type = 0; type < old.length; type++) {
        change = Math.max(change, Math.abs(message[type]! - old[type]!));
        old[type] = message[type]!;
      }
    });
    return change;
  };
  // Sweeps take turns in direction, since evidence runs both from antecedents and back to them.
  for (let sweep = 0, change = 1; sweep < MOST_SWEEPS && change > SETTLED; sweep++) {
    change = 0;
    for (let k = 0; k < nodes.length; k++) change = Math.max(change, update(sweep % 2 ? nodes.length - 1 - k : k));
  }

  const logPartition = (): number =>
    atVariable.reduce((sum, edges, node) => {
      const overlaps = edges.map(({ toFactor, toVariable }) =>
        Math.log(toFactor.reduce((dot, value, type) => dot + value * toVariable[type]!, 0)),
      );
      const ofVariable = multiply(edges, null, new Array<number>(nodes[node]!.types));
      return sum + Math.log(totals[node]!) + overlaps.reduce((rest, overlap) => rest - overlap, ofVariable);
    }, 0);
  return { marginals, logPartition };
}

/** Sums over one candidate's assignments: writes its cells' marginals, and gives its message along each edge. */
function sumOut(
  graph: FactorGraph,
  node: number,
  edges: readonly Edge[],
  potentials: Float64Array,
  marginals: Float64Array,
): { total: number; messages: number[][] } {
  const own = edges[0]!.toFactor;
  const messages = edges.map(({ toFactor }) => toFactor.map(() => 0));
  const [from, to] = [graph.type(node, 0), node + 1 < graph.nodes.length ? graph.type(node + 1, 0) : graph.cells];
  marginals.fill(0, from, to);

  let total = 0;
  for (let link = 0; link < edges.length; link++) {
    const earlier = edges[link]!.toFactor;
    const linkCell = graph.link(node, link);
    for (let type = 0; type < own.length; type++) {
      const typeCell = graph.type(node, type);
      let ofPair = link === 0 ? 1 : 0;
      for (let other = 0; link > 0 && other < earlier.length; other++) {
        ofPair += potentials[graph.linkAndTypes(node, link, type, other)]! * earlier[other]!;
      }
      let local = 0;
      for (let anaphor = 0; anaphor < 2; anaphor++) {
        const [withType, withLink] = [
          graph.typeAndAnaphor(node, type, anaphor),
          graph.linkAndAnaphor(node, link, anaphor),
        ];
        const value = potentials[typeCell]! * potentials[linkCell]! * potentials[withType]! * potentials[withLink]!;
        const mass = value * ofPair * own[type]!;
        local += value;
        total += mass;
        marginals[typeCell]! += mass;
        marginals[linkCell]! += mass;
        marginals[withType]! += mass;
        marginals[withLink]! += mass;
      }
      messages[0]![type]! += local * ofPair;
      for (let other = 0; link > 0 && other < earlier.length; other++) {
        const cell = graph.linkAndTypes(node, link, type, other);
        const value = local * own[type]! * potentials[cell]!;
        messages[link]![other]! += value;
        marginals[cell] = value * earlier[other]!;
      }
    }
  }
  // Under any other link, an antecedent's type is all the same to this candidate.
  for (let link = 1; link < edges.length; link++) {
    let rest = 0;
    for (let other = 0; other < edges.length; other++) if (other !== link) rest += marginals[graph.link(node, other)]!;
    for (let type = 0; type < messages[link]!.length; type++) messages[link]![type]! += rest;
  }
  for (let cell = from; cell < to; cell++) marginals[cell]! /= total;
  return { total, messages };
}

/** The normalised product of the messages to a variable, but for one. Returns the log of its sum. */
function multiply(edges: readonly Edge[], except: Edge | null, product: number[]): number {
  product.fill(1);
  let logSum = 0;
  for (const edge of edges) {
    if (edge === except) continue;
    for (let type = 0; type < product.length; type++) product[type]! *= edge.toVariable[type]!;
    logSum += Math.log(normalise(product));
  }
  return logSum + Math.log(normalise(product));
}

function normalise(values: number[]): number {
  let sum = 0;
  for (const value of values) sum += value;
  for (let k = 0; k < values.length; k++) values[k]! /= sum;
  return sum;
}
