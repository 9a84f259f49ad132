import type { JointFile } from "../../extraction/joint/jointModel.js";
import { exampleOf, type LabelledChunk } from "./example.js";
import type { Settings } from "./settings.js";
import { trainWeights } from "./trainWeights.js";

export function fitJoint(
  chunks: readonly LabelledChunk[],
  { factors, leastCandidate, leastOdds, costs, l1 }: Settings,
): JointFile {
  const featureIds = new Map<string, number>();
  const examples = chunks.map((chunk) => exampleOf(chunk, factors, costs, featureIds));
  return {
    leastCandidate,
    leastOdds,
    factors: [...factors],
    weights: trainWeights(examples, [...featureIds.keys()], l1),
  };
}
