import { judgeRelations } from "../../evaluation/nary/judgeRelations.js";
import { toNaryRelations } from "../../evaluation/nary/naryRelation.js";
import { calibrateLinks } from "../../extraction/calibration/calibrate.js";
import type { Calibration } from "../../extraction/calibration/calibration.js";
import { relationFeatures } from "../../extraction/calibration/relationFeatures.js";
import { buildGraph } from "../../extraction/graph/buildGraph.js";
import { fitLogistic } from "./fitLogistic.js";
import type { Lesson } from "./lessons.js";

/** Fits the links first, and then the relations that the rules make of the calibrated links. */
export function fitCalibration(lessons: readonly Lesson[]): Calibration {
  const links = {
    roles: fitLogistic(lessons.flatMap(({ roles }) => roles)),
    binaries: fitLogistic(lessons.flatMap(({ binaries }) => binaries)),
  };
  const judged = lessons.flatMap(({ gold, goldGraph, read: { text, core } }) => {
    const graph = buildGraph(text, calibrateLinks(text, core, links), gold.date ?? null);
    const verdicts = judgeRelations(goldGraph, toNaryRelations(graph));
    return relationFeatures(graph).flatMap((features, k) => (features ? [{ features, verdict: verdicts[k]! }] : []));
  });
  return {
    ...links,
    relations: fitLogistic(
      judged.map(({ features, verdict }) => ({ features: features.relation, right: verdict.right })),
    ),
    arguments: fitLogistic(
      judged.flatMap(({ features, verdict }) =>
        features.arguments.map((own, k) => ({ features: own, right: verdict.arguments[k]! })),
      ),
    ),
  };
}
