import { BUILT_IN } from "../../ontology/ontology.js";
import type { RelationGraph } from "../documentGraph.js";
import { rounded } from "../graph/confidence.js";
import type { PlacedText } from "../graph/placedText.js";
import type { Link, Reading } from "../reading/reading.js";
import type { Calibration } from "./calibration.js";
import { binaryFeatures, roleFeatures } from "./linkFeatures.js";
import { type Features, probability, type Weights } from "./logistic.js";
import { relationFeatures } from "./relationFeatures.js";

/** Links below these cost more precision than they add recall. */
const LEAST_CONFIDENCE = { role: 0.4, binary: 0.35 };

/**
 * Gives each role and binary relation its chance of being right, and drops the hopeless. The roles of
 * packs' events, on which nothing was fitted, keep their confidences and bear on no other link's.
 */
export function calibrateLinks(
  text: PlacedText,
  reading: Reading,
  { roles, binaries }: Pick<Calibration, "roles" | "binaries">,
  ontology = BUILT_IN,
): Reading {
  const builtIn = {
    ...reading,
    triggers: reading.triggers.filter(({ type }) => !ontology.packOf(type)),
    roles: reading.roles.filter(({ head }) => !ontology.packOf(head.type)),
  };
  const weigh = <Head>(
    links: readonly Link<Head>[],
    features: readonly Features[],
    weights: Weights,
    least: number,
  ): Link<Head>[] =>
    links
      .map((link, k) => ({ ...link, confidence: probability(weights, features[k]!) }))
      .filter(({ confidence }) => confidence >= least);
  return {
    ...reading,
    roles: [
      ...weigh(builtIn.roles, roleFeatures(text, builtIn), roles, LEAST_CONFIDENCE.role),
      ...reading.roles.filter(({ head }) => ontology.packOf(head.type)),
    ],
    relations: weigh(reading.relations, binaryFeatures(text, reading), binaries, LEAST_CONFIDENCE.binary),
  };
}

/** Gives each relation its chance of being right in status and in every argument, and each argument its own. */
export function calibrateRelations<Graph extends RelationGraph>(
  graph: Graph,
  weights: Pick<Calibration, "relations" | "arguments">,
  ontology = BUILT_IN,
): Graph {
  const features = relationFeatures(graph, ontology);
  const relations = graph.relations.map((relation, k) => {
    const own = features[k];
    if (!own) return relation;
    const all = relation.arguments.map((argument, n) => ({
      ...argument,
      confidence: rounded(probability(weights.arguments, own.arguments[n]!)),
    }));
    // A row is no surer than any of its cells.
    const confidence = all.reduce(
      (least, one) => Math.min(least, one.confidence),
      rounded(probability(weights.relations, own.relation)),
    );
    return { ...relation, arguments: all, confidence };
  });
  return { ...graph, relations };
}
