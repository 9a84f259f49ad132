import type { CorpusDocument } from "../../evaluation/corpusDocument.js";
import { FACTOR_KINDS } from "../../extraction/joint/factors.js";
import type { JointModel } from "../../extraction/joint/jointModel.js";
import type { Graphs } from "../../model/model.js";
import { crossValidate, fitFolds, FOLDS } from "./crossValidate.js";
import type { ChunkLabeller } from "./labelChunks.js";
import { NO_COSTS, type Settings } from "./settings.js";

const COLUMNS = {
  triggers: "triggers",
  anaphors: "event_coreference.anaphoricity",
  CoNLL: "event_coreference.conll",
  KBP: "event_coreference.kbp",
  arguments: "arguments",
  "cross-s.": "arguments.cross_sentence",
};

/** Cross-validated F1, a line at a time, since each takes a while. */
export async function* jointReport(
  model: Graphs,
  documents: readonly CorpusDocument[],
  chunksAt: ChunkLabeller,
  settings: Settings,
  ablation: boolean,
): AsyncGenerator<string> {
  const scored = async (label: string, folds: readonly JointModel[]): Promise<string> => {
    const scores = await crossValidate(model, documents, folds);
    return line(
      label,
      Object.values(COLUMNS).map((name) => (scores[name] ? (100 * scores[name].f1).toFixed(1) : "-")),
    );
  };
  yield line(`${documents.length} documents, ${FOLDS.count} folds`, Object.keys(COLUMNS));
  yield scored("greedy", []);

  for (const [label, own] of ablation ? ablations(settings) : [["joint", settings] as const]) {
    yield scored(label, fitFolds(await chunksAt(own.leastCandidate), own));
  }
}

function line(label: string, cells: readonly string[]): string {
  return label.padEnd(32) + cells.map((cell) => cell.padStart(11)).join("");
}

function ablations(settings: Settings): [string, Settings][] {
  const row = (label: string, change: Partial<Settings>): [string, Settings] => [label, { ...settings, ...change }];
  return [
    row("independent", { factors: [] }),
    ...FACTOR_KINDS.map((kind) => row(`  + ${kind}`, { factors: [kind] })),
    row("all five kinds", { factors: FACTOR_KINDS }),
    ...FACTOR_KINDS.map((kind) => row(`  - ${kind}`, { factors: FACTOR_KINDS.filter((other) => other !== kind) })),
    row("joint", {}),
    row("  - doubtful candidates", { leastCandidate: 0.45 }),
    row("  - costs", { costs: NO_COSTS }),
    row("  - links under even odds", { leastOdds: 1 }),
  ];
}
