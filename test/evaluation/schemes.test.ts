import { describe, expect, it } from "vitest";
import type { CorpusDocument } from "../../src/evaluation/corpusDocument.js";
import { core } from "../../src/evaluation/schemes/core.js";
import { scoreCorpus, type ScoreOptions } from "../../src/evaluation/scoreCorpus.js";
import type { Scores } from "../../src/evaluation/scoresOf.js";
import { labelled, WEDDING } from "./labelled.js";

const score = (gold: CorpusDocument, predicted: CorpusDocument, options?: ScoreOptions): Scores =>
  scoreCorpus([gold], [predicted], options).scores;
const wedding = labelled(WEDDING, ["spouse P1 P2", "lives_in P3 G2"]);

describe("core", () => {
  it("scores triggers by type, with realis and by anaphoricity", () => {
    const gold = labelled("{a|Life.Die e1} {b|Life.Die e1} {c|Life.Die e2 neg} {d|Life.Marry e3}");
    const predicted = labelled("{a|Life.Die x} {b|Life.Die x} {c|Life.Die x} {d|Life.Divorce y}");
    expect(score(gold, predicted)).toMatchObject({
      triggers: { f1: 0.75 },
      "triggers.macro": { f1: 0.5 },
      "triggers.realis": { f1: 0.5 },
      "triggers.type.Life.Divorce": { predicted: 1, gold: 0 },
      "event_coreference.anaphoricity": { precision: 0.5, recall: 1 },
    });
  });

  it("scores links through aligned chains, and the cross-sentence ones apart", () => {
    const predicted = labelled(WEDDING.replace("e1 Place", "e2 Place").replace("Time=T1", "Time=G2"), [
      "spouse P2 P1",
      "lives_in G2 P3",
    ]);
    expect(score(wedding, predicted)).toMatchObject({
      arguments: { precision: 0.75, recall: 0.75 },
      "arguments.cross_sentence": { recall: 1, predicted: 3, gold: 2 },
      relations: { precision: 0.5, recall: 0.5 },
      "relations.cross_sentence": { f1: 1, gold: 1 },
    });
  });

  it("counts a fact once when two predicted entities repeat it", () => {
    const predicted = labelled(WEDDING.replace("She|p1", "She|p9"), ["spouse P1 P2", "spouse P9 P2"]);
    expect(score(wedding, predicted).relations).toMatchObject({ precision: 0.5, recall: 0.5 });
  });

  it("drops singletons unless asked", () => {
    const chains = (singletons: boolean) => score(wedding, wedding, { singletons })["entity_coreference.ceaf_e"]!.gold;
    expect([chains(false), chains(true)]).toEqual([1, 6]);
  });

  it("counts a document without a prediction as all missed", () => {
    expect(scoreCorpus([wedding, { ...wedding, id: 2 }], [wedding]).scores.mentions).toMatchObject({
      precision: 1,
      recall: 0.5,
    });
  });

  it("sorts mistakes by kind", () => {
    const gold = labelled("[Ana|P1] met [Bo|P2]. [She|p1] liked [the man|p2].", ["partner P1 P2"]);
    const predicted = labelled("[Ana|P1] met [Bo|P2]. [She|p2] liked the man.");
    expect(core.mistakes!({ gold, predicted }).map(({ side, kind, example }) => [side, kind, example])).toEqual([
      ["precision", "pronoun to name", "Ana met [Bo]. [She] liked the man."],
      ["recall", "pronoun to name", "[Ana] met Bo. [She] liked the man."],
      ["recall", "noun phrase to name, span not found", "Ana met [Bo]. She liked [the man]."],
      [
        "recall",
        "relation not found",
        "ASSERTED partner(partner: Ana, partner: Bo): [Ana] met [Bo]. She liked the man.",
      ],
    ]);
  });
});

describe("other schemes", () => {
  it("heads: aligns other boundaries, but not a modifier with its phrase", () => {
    const gold = labelled(
      "[Mr. Holt|P1], [the owner of the yard|p1], is [a man sitting still|p1] on [Oslo streets|g1].",
    );
    const predicted = labelled(
      "Mr. [Holt|P1], [the owner|p1] of the yard, is [a man|p1] sitting still on [Oslo|P1] streets.",
    );
    expect(score(gold, predicted, { scheme: "heads" })).toMatchObject({
      mentions: { f1: 0.75 },
      "entity_coreference.muc": { precision: 2 / 3, recall: 1 },
      "shared_mentions.conll": { f1: 1 },
    });
  });

  it("gap: judges only the pronoun's links to the two names", () => {
    const gold = labelled("[Ana Reis|P1] met [Bo|P2] and Cy. [She|p1] left.");
    const predicted = labelled("Ana [Reis|P1] met [Bo|P1] and [Cy|P1]. [She|p1] left.");
    expect(score(gold, predicted, { scheme: "gap" })).toMatchObject({ pronouns: { precision: 0.5, recall: 1 } });
  });

  it("knowledgenet: scores only the properties that were checked", () => {
    const gold = { ...labelled(WEDDING, ["SPOUSE P1 P2", "CEO P1 P3"]), checked: ["SPOUSE", "CEO"] };
    const predicted = labelled(WEDDING, ["spouse P2 P1", "spouse P1 P3", "lives_in P3 G2"]);
    expect(score(gold, predicted, { scheme: "knowledgenet" }).relations).toMatchObject({ precision: 0.5, recall: 1 });
  });

  it("redocred: scores only Wikidata properties, which have a direction", () => {
    const [gold, predicted] = [
      ["P26 P1 P2", "P26 P2 P1"],
      ["P26 P1 P2", "spouse P1 P2"],
    ].map((own) => labelled(WEDDING, own));
    expect(score(gold!, predicted!, { scheme: "redocred" }).relations).toMatchObject({ precision: 1, recall: 0.5 });
  });

  it("wikievents: translates types and roles, and skips those without a counterpart", () => {
    const gold = labelled(
      "[Ana|P1] {was held|Justice.ArrestJailDetain e1 Detainee=P1} on Monday and {left|Movement.X e2}.",
    );
    const predicted = labelled("[Ana|P1] was {held|Justice.Arrest-Jail e1 Person=P1 Time=T1} on [Monday|T1] and left.");
    expect(score(gold, predicted, { scheme: "wikievents" })).toMatchObject({
      triggers: { f1: 1 },
      arguments: { f1: 1 },
    });
  });

  it("ecbplus: scores links among the labelled triggers that were found", () => {
    const [gold, predicted] = [
      labelled("{a|T e1} {b|T e1} {c|T e2} {d|T e1} e"),
      labelled("{a|T x} {b|T x} {c|T x} d {e|T x}"),
    ];
    expect(score(gold, predicted, { scheme: "ecbplus" }).event_links).toMatchObject({ precision: 1 / 3, recall: 1 });
  });

  it.each(["gap", "knowledgenet", "redocred"] as const)("%s: refuses a corpus of another kind", (scheme) => {
    const gold = labelled("[Ana|P1] and [Bo|P2].", ["spouse P1 P2"]);
    expect(() => score(gold, gold, { scheme })).toThrow(`"a" does not fit --scheme ${scheme}, which needs`);
  });
});
