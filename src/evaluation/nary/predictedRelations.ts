import { BUILT_IN } from "../../ontology/ontology.js";
import type { Pair } from "../corpus/pairUp.js";
import { goldGraph } from "./goldGraph.js";
import { type NaryRelation, toNaryRelations } from "./naryRelation.js";

/** A prediction's own n-ary relations or, where it has only the layers below, what the rules make of those. */
export function predictedRelations({ gold, predicted }: Pair, ontology = BUILT_IN): readonly NaryRelation[] {
  return predicted.naryRelations ?? toNaryRelations(goldGraph({ ...predicted, date: gold.date }, ontology));
}
