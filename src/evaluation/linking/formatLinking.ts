import { columns, percent, scoreCells } from "../formatEvaluation.js";
import type { LinkedLayer, LinkingReport } from "./scoreLinking.js";

const TITLES: Readonly<Record<LinkedLayer, string>> = {
  entities: "Entities",
  named_entities: "Named entities",
  events: "Events",
};
const LINKERS = {
  unlinked: "no links",
  same_name: "same name",
  same_words: "same name or description",
  same_trigger: "same trigger word",
  throughline: "Throughline",
};

export function formatLinking({ documents, singletons, coverage, scores }: LinkingReport): string {
  const rows = (Object.keys(TITLES) as LinkedLayer[]).flatMap((layer) => {
    const { scored, gold } = coverage[layer];
    const body = Object.entries(LINKERS).flatMap(([linker, label]) => {
      const [conll, pairs] = ["conll", "cross_document"].map((metric) => scores[`${layer}.${linker}.${metric}`]);
      return conll ? [[`  ${label}`, percent(conll.f1), ...(pairs ? scoreCells(pairs) : [])]] : [];
    });
    const title = `${TITLES[layer]}: ${scored} of ${gold} gold mentions`;
    return gold > 0 ? [[], [title, "CoNLL", "P", "R", "F1", "predicted", "gold"], ...body] : [];
  });
  return [
    `${documents} documents in one collection, singletons ${singletons ? "kept" : "dropped"}`,
    "P, R and F1 are of the pairs of mentions that cross documents.",
    ...columns(rows),
  ].join("\n");
}
