import type { RelationGraph } from "../../extraction/documentGraph.js";
import { buildGraph } from "../../extraction/graph/buildGraph.js";
import { BUILT_IN, type Ontology } from "../../ontology/ontology.js";
import type { Guess } from "../calibration.js";
import type { Pair } from "../corpus/pairUp.js";
import type { Tally } from "../tally.js";
import { goldGraph } from "./goldGraph.js";
import { goldReading } from "./goldReading.js";
import { judgeRelations, type Verdict } from "./judgeRelations.js";
import { type NaryRelation, toNaryRelations } from "./naryRelation.js";
import { predictedRelations } from "./predictedRelations.js";
import { type KeptLinks, withoutLinks } from "./withoutLinks.js";

export const THRESHOLDS = [0.5, 0.7, 0.9];
/** The confidence from which an analyst takes an ASSERTED relation as it stands. */
export const TRUSTED = 0.8;

const ROWS: Readonly<Record<string, KeptLinks>> = {
  one_sentence: { entities: false, events: false },
  entity_chains: { entities: true, events: false },
  event_chains: { entities: true, events: true },
};

type Judged = NaryRelation & { readonly verdict: Verdict };

/** Adds the scores of whole relations, of their confidences, and of what each kind of chain adds to them. */
export function countNary(tally: Tally, pair: Pair, ontology = BUILT_IN): void {
  const gold = goldGraph(pair.gold, ontology);
  const count = (name: string, rights: readonly boolean[], wanted: number): void => {
    const right = rights.filter(Boolean).length;
    tally.add(name, [right, rights.length, right, wanted]);
  };
  const wanted = {
    relations: gold.relations.length,
    arguments: gold.relations.reduce((sum, relation) => sum + relation.arguments.length, 0),
  };
  const countRow = (row: string, relations: readonly Judged[]): void => {
    const verdicts = relations.map(({ verdict }) => verdict);
    count(
      `${row}.parties`,
      verdicts.map((one) => one.gold !== null),
      wanted.relations,
    );
    count(
      `${row}.right`,
      verdicts.map((one) => one.right),
      wanted.relations,
    );
    count(
      `${row}.complete`,
      verdicts.map((one) => one.complete),
      wanted.relations,
    );
    count(
      `${row}.arguments`,
      verdicts.flatMap((one) => one.arguments),
      wanted.arguments,
    );
  };

  const relations = judged(gold, predictedRelations(pair, ontology), ontology);
  const twinOf = ({ verdict }: Judged): RelationGraph["relations"][number] | undefined =>
    gold.relations[verdict.gold ?? -1];
  countRow("nary", relations);
  count(
    "nary.status",
    relations.map(({ verdict }) => verdict.statusRight),
    wanted.relations,
  );
  count(
    "nary.ended",
    relations.map((one) => one.verdict.statusRight && one.ended === twinOf(one)?.ended),
    wanted.relations,
  );
  count(
    "nary.cross_sentence",
    relations.filter((one) => (twinOf(one) ?? one).crossSentence).map(({ verdict }) => verdict.complete),
    gold.relations.filter(({ crossSentence }) => crossSentence).length,
  );
  count(
    `confidence.asserted@${TRUSTED}`,
    relations
      .filter(({ status, score }) => status === "ASSERTED" && score >= TRUSTED)
      .map(({ verdict }) => verdict.right),
    gold.relations.filter(({ status }) => status === "ASSERTED").length,
  );

  const guesses: Record<keyof typeof wanted, Guess[]> = {
    relations: relations.map(({ score, verdict }) => ({ confidence: score, right: verdict.right })),
    arguments: relations.flatMap(({ arguments: all, verdict }) =>
      all.map(({ score }, k) => ({ confidence: score, right: verdict.arguments[k]! })),
    ),
  };
  for (const kind of ["relations", "arguments"] as const) {
    for (const guess of guesses[kind]) tally.guess(kind, guess);
    for (const threshold of THRESHOLDS) {
      const kept = guesses[kind].filter(({ confidence }) => confidence >= threshold);
      count(
        `confidence.${kind}@${threshold}`,
        kept.map(({ right }) => right),
        wanted[kind],
      );
    }
  }

  const read = goldReading(pair.predicted, ontology);
  for (const [row, kept] of Object.entries(ROWS)) {
    const graph = buildGraph(read.text, withoutLinks(read, kept), pair.gold.date ?? null, ontology);
    countRow(row, judged(gold, toNaryRelations(graph), ontology));
  }
}

function judged(gold: RelationGraph, relations: readonly NaryRelation[], ontology: Ontology): Judged[] {
  return judgeRelations(gold, relations, ontology).map((verdict, k) => ({ ...relations[k]!, verdict }));
}
