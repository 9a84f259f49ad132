import { columns } from "../../evaluation/formatEvaluation.js";
import { FAR } from "./chainScores.js";
import { FOLDS } from "./crossValidate.js";
import type { ScoreRow } from "./fitResolver.js";
import type { LabelledFile } from "./readCorpora.js";

export function resolverReport(files: readonly LabelledFile[], rows: readonly ScoreRow[]): string {
  const cells = rows.map(({ label, scores }) => {
    const total = (key: "far" | "farFound" | "fused"): number => scores.reduce((sum, one) => sum + one[key], 0);
    const conll = scores.map((one) => (100 * one.conll).toFixed(1));
    return [label, ...conll, `${total("farFound")}/${total("far")}`, String(total("fused"))];
  });
  return [
    `CoNLL F1 in ${FOLDS.count}-fold cross-validation`,
    ...columns([
      ["", ...files.map(({ name }) => name), "far links", "fused"],
      ["documents", ...files.map(({ documents }) => String(documents.length)), "", ""],
      ...cells,
    ]),
    `Far links: those found of the links that span over ${FAR} tokens.`,
    "Fused: entities whose name or value is in another's chain.",
  ].join("\n");
}
