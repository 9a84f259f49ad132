import { describe, expect, it } from "vitest";
import { calibration } from "../../src/evaluation/calibration.js";
import type { CorpusDocument } from "../../src/evaluation/corpusDocument.js";
import { goldGraph } from "../../src/evaluation/nary/goldGraph.js";
import { judgeRelations, type Verdict } from "../../src/evaluation/nary/judgeRelations.js";
import { type NaryRelation, toNaryRelations } from "../../src/evaluation/nary/naryRelation.js";
import { scoreCorpus } from "../../src/evaluation/scoreCorpus.js";
import { labelled, WEDDING } from "./labelled.js";

const wedding = labelled(WEDDING);
const relationsOf = (document: CorpusDocument): NaryRelation[] => toNaryRelations(goldGraph(document));
const judge = (predicted: string, gold = WEDDING): Verdict[] =>
  judgeRelations(goldGraph(labelled(gold)), relationsOf(labelled(predicted)));

describe("the gold graph", () => {
  it("follows both kinds of chain, from each entity's nearest mention", () => {
    const [relation] = goldGraph(wedding).relations;
    expect(relation!.arguments.map(({ name, via }) => `${name} ${via}`)).toEqual([
      "Ana Reis ENTITY_COREFERENCE",
      "Bo Lind LOCAL",
      "June 2019 LOCAL",
      "Lisbon EVENT_COREFERENCE",
    ]);
  });

  it("keeps code point offsets through emoji, ligatures and odd spaces, in whatever order labels come", () => {
    const document = labelled("🎉𝒳  A ﬁne day.\r\n[So\u00adﬁa|P1] {wed|Life.Marry e1 Person=P1 Person=P2} [Bo|P2] 🎉.");
    const graph = goldGraph({ ...document, mentions: document.mentions.toReversed() });
    expect(graph.mentions).toMatchObject(document.mentions.map(({ start, end }) => ({ start, end })));
    expect(graph.relations[0]!.arguments.map(({ name }) => name)).toEqual(["Sofia", "Bo"]);
  });

  it("leaves out a mention that cleaning removes, with its links", () => {
    const graph = goldGraph(labelled("[Ana|P1] runs [https://example.com|O1] now.", ["leader_of P1 O1"]));
    expect([graph.mentions.length, graph.relations.length]).toEqual([1, 0]);
  });

  it("takes flags as given, whatever the words suggest", () => {
    const status = (flag: string): string =>
      goldGraph(labelled(`[Ana|P1] pleaded not {guilty|Justice.Convict e1 ${flag}Defendant=P1}.`)).relations[0]!.status;
    expect([status(""), status("neg ")]).toEqual(["ASSERTED", "DENIED"]);
  });
});

describe("a verdict", () => {
  it("is complete for the same relation under other keys", () => {
    expect(judge(WEDDING.replace(/(?<=[a-z])1/gi, "7"))).toMatchObject([{ right: true, complete: true }]);
  });

  it("is right but not complete where an argument is missing", () => {
    expect(judge(WEDDING.replace(" Place=G1", ""))).toMatchObject([
      { right: true, complete: false, missing: [{ name: "Lisbon" }] },
    ]);
  });

  it("marks the one wrong argument", () => {
    expect(judge(WEDDING.replace("Place=G1", "Place=G2"))).toMatchObject([
      { gold: 0, right: false, arguments: [true, true, true, false] },
    ]);
  });

  it("is not right with the wrong status", () => {
    expect(judge(WEDDING.replaceAll("e1", "e1 future"))).toMatchObject([
      { gold: 0, statusRight: false, right: false, missing: [] },
    ]);
  });

  it("has nothing right where a party is wrong", () => {
    expect(judge(WEDDING.replace("Person=P2", "Person=P3"))).toMatchObject([
      { gold: null, arguments: [false, false, false, false] },
    ]);
  });

  it("wants the name where the text gives one", () => {
    const gold =
      "[Elco|O1] grew. [The firm|o1] {bought|Transaction.Transfer-Ownership e1 Buyer=O1 Artifact=O2} [Nordkai|O2].";
    expect(judge(gold.replace("[Elco|O1]", "[Elco|O3]"), gold)).toMatchObject([{ gold: null }]);
  });

  it("forgives a name's boundary, but not a date cut short", () => {
    const predicted = WEDDING.replace("[Bo Lind|P2]", "Bo [Lind|P2]").replace("[June 2019|T1]", "June [2019|T1]");
    expect(judge(predicted)).toMatchObject([{ arguments: [true, true, false, true] }]);
  });

  it("credits a repeated relation once, to the surer copy", () => {
    const copies = [0.6, 0.9].map((score) => ({ ...relationsOf(wedding)[0]!, score }));
    expect(judgeRelations(goldGraph(wedding), copies)).toMatchObject([{ gold: null, repeated: true }, { right: true }]);
  });
});

describe("n-ary scores", () => {
  it("show what each kind of chain adds", () => {
    const { scores } = scoreCorpus([wedding], [wedding]);
    const rows = ["one_sentence", "entity_chains", "event_chains", "nary"];
    expect(rows.map((row) => scores[`${row}.arguments`]!.recall)).toEqual([0, 0.75, 1, 1]);
    expect(rows.map((row) => scores[`${row}.complete`]!.recall)).toEqual([0, 0, 1, 1]);
  });

  it("use a prediction's own relations and confidences", () => {
    const naryRelations = [
      { ...relationsOf(wedding)[0]!, score: 0.85 },
      { ...relationsOf(labelled(WEDDING.replace("Person=P2", "Person=P3")))[0]!, score: 0.55 },
    ];
    const report = scoreCorpus([wedding], [{ ...wedding, naryRelations }]);
    expect(report.scores).toMatchObject({
      "confidence.relations@0.5": { precision: 0.5, recall: 1 },
      "confidence.relations@0.7": { precision: 1, recall: 1 },
      "confidence.relations@0.9": { predicted: 0, recall: 0 },
      "confidence.asserted@0.8": { precision: 1, predicted: 1 },
    });
    expect(report.calibration.relations!.error).toBeCloseTo((0.15 + 0.55) / 2);
  });

  it("have no calibration error where 80% of the guesses at 0.8 are right", () => {
    const guesses = [true, true, false, true, true].map((right) => ({ confidence: 0.8, right }));
    const { error, bins } = calibration([...guesses, { confidence: 1, right: true }]);
    expect(error).toBeCloseTo(0);
    expect(bins).toMatchObject([
      { from: 0.8, count: 5 },
      { from: 0.9, count: 1 },
    ]);
  });
});
