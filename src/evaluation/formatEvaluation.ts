import { groupBy } from "../text/groupBy.js";
import type { Calibration } from "./calibration.js";
import type { MistakeKind } from "./errors/mistake.js";
import type { Comparison } from "./pairedBootstrap.js";
import { reportSections } from "./reportSections.js";
import type { Report } from "./scoreCorpus.js";
import type { Score } from "./scoresOf.js";

/** What `evaluate` prints. */
export interface Evaluation extends Report {
  readonly scheme: string;
  readonly singletons: boolean;
  /** The gold documents that were scored against an empty prediction. */
  readonly unanswered: number;
  readonly comparison?: Readonly<Record<string, Comparison>>;
  readonly errors?: readonly MistakeKind[];
}

type Row = readonly string[];

const LAYER_TITLES = {
  entity_coreference: "Entity coreference",
  event_coreference: "Event coreference",
  nary: "N-ary relations",
};

export function formatEvaluation(evaluation: Evaluation): string {
  const { documents, scheme, singletons, scores, comparison, calibration, errors = [] } = evaluation;
  const heading = ["P", "R", "F1", "predicted", "gold", ...(comparison ? ["other", "gain", "95% interval", "p"] : [])];
  const rows = reportSections(scores).flatMap(({ title, rows: labels }): Row[] => {
    const body = Object.entries(labels).flatMap(([name, label]) =>
      scores[name] ? [[`  ${label}`, ...scoreCells(scores[name]), ...comparisonCells(comparison?.[name])]] : [],
    );
    return body.length > 0 ? [[], [title, ...heading], ...body] : [];
  });
  return [
    `${documents} document${documents === 1 ? "" : "s"}, scheme ${scheme}, singletons ${singletons ? "kept" : "dropped"}`,
    ...columns(rows),
    ...columns(Object.entries(calibration).flatMap(([kind, own]) => calibrationRows(kind, own))),
    ...errorLines(errors),
  ].join("\n");
}

export function percent(share: number): string {
  return (100 * share).toFixed(1);
}

export function scoreCells({ precision, recall, f1, predicted, gold }: Score): Row {
  return [...[precision, recall, f1].map(percent), String(predicted ?? ""), String(gold ?? "")];
}

function comparisonCells(comparison: Comparison | undefined): Row {
  if (!comparison) return [];
  const { other, difference, interval, p } = comparison;
  const signed = (share: number): string => `${share < 0 ? "" : "+"}${percent(share)}`;
  return [percent(other), signed(difference), interval.map(signed).join(" to "), p < 0.001 ? "<0.001" : p.toFixed(3)];
}

function calibrationRows(kind: string, { error, bins }: Calibration): Row[] {
  return [
    [],
    [`Calibration of n-ary ${kind}: expected error ${error.toFixed(3)}`, "confidence", "right", "count"],
    ...bins.map((bin) => [
      `  ${bin.from.toFixed(1)} to ${bin.to.toFixed(1)}`,
      percent(bin.confidence),
      percent(bin.accuracy),
      String(bin.count),
    ]),
  ];
}

function errorLines(errors: readonly MistakeKind[]): string[] {
  return [...groupBy(errors, ({ layer, side }) => `${LAYER_TITLES[layer]}: ${side} errors`)].flatMap(
    ([title, kinds]) => [
      "",
      `${title} (${kinds.reduce((sum, { count }) => sum + count, 0)})`,
      ...kinds.flatMap(({ kind, count, examples }) => [
        `${String(count).padStart(6)}  ${kind}`,
        ...examples.map(({ document, example }) => `          ${document}: ${example}`),
      ]),
    ],
  );
}

/** The first column is set left, and the rest right. */
export function columns(rows: readonly Row[]): string[] {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, k) => (widths[k] = Math.max(widths[k] ?? 0, cell.length)));
  return rows.map((row) =>
    row
      .map((cell, k) => (k === 0 ? cell.padEnd(widths[k]!) : cell.padStart(widths[k]!)))
      .join("  ")
      .trimEnd(),
  );
}
