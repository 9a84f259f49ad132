import { type CorpusDocument, toCorpusDocument } from "../../evaluation/corpusDocument.js";
import { columns } from "../../evaluation/formatEvaluation.js";
import { TRUSTED } from "../../evaluation/nary/countNary.js";
import { type Report, scoreCorpus } from "../../evaluation/scoreCorpus.js";
import type { Calibration } from "../../extraction/calibration/calibration.js";
import { graphOf } from "../../extraction/extractDocument.js";
import { Folds } from "../folds.js";
import { fitCalibration } from "./fitCalibration.js";
import type { Lesson } from "./lessons.js";

const FOLDS = new Folds(4);

const ROWS: Readonly<Record<string, (report: Report) => number | undefined>> = {
  "Event arguments, F1": ({ scores }) => scores.arguments?.f1,
  "Binary relations, F1": ({ scores }) => scores.relations?.f1,
  "N-ary relations right, F1": ({ scores }) => scores["nary.right"]?.f1,
  [`Asserted at ${TRUSTED} or more, precision`]: ({ scores }) => scores[`confidence.asserted@${TRUSTED}`]?.precision,
  "Calibration error of relations": ({ calibration }) => calibration.relations?.error,
  "Calibration error of arguments": ({ calibration }) => calibration.arguments?.error,
};

/** Scores without calibration, and with one that was fitted on the other folds. */
export function calibrationReport(lessons: readonly Lesson[]): string {
  const folds = FOLDS.fitEach((isOutside) => fitCalibration(lessons.filter(isOutside)));
  const gold = lessons.map((lesson) => lesson.gold);
  const reports = [
    scoreCorpus(
      gold,
      lessons.map((lesson) => predictionOf(lesson)),
    ),
    scoreCorpus(
      gold,
      lessons.map((lesson, k) => predictionOf(lesson, folds[FOLDS.of(k)])),
    ),
  ];
  const rows = Object.entries(ROWS).map(([label, read]) => [
    label,
    ...reports.map((report) => read(report)?.toFixed(3) ?? ""),
  ]);
  return [
    ...columns([[`${lessons.length} documents, ${FOLDS.count} folds`, "raw", "calibrated"], ...rows]),
    "If the resolver and the joint factors were fitted on these documents too, both columns flatter a little.",
  ].join("\n");
}

function predictionOf({ gold, read }: Lesson, calibration?: Calibration): CorpusDocument {
  return toCorpusDocument(gold.id, gold.text, {
    modelVersion: "",
    ...graphOf(read, gold.date ?? null, { calibration }),
  });
}
