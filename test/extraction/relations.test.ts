import { describe, expect, it } from "vitest";
import { facts, labelled } from "./labelled.js";

describe("arguments", () => {
  it("says how each was reached, and from which mentions", () => {
    const graph = labelled(
      "[Ana Reis|P1] builds boats. [She|p1] {married|1} [Bo Lind|P2]. It rained. The {wedding|2} was in [Porto|G3]. That was in [2015|T4].",
      "1 Marry Person=P1 Person=P2 Time=T4",
      "2 Marry =1 Place=G3",
    );
    const [marriage] = graph.relations;
    const words = (key) => graph.mentions.find((mention) => mention.key === key).text;
    expect(marriage.arguments.map((one) => [one.role, one.via, words(one.mention), words(one.namingMention)])).toEqual([
      ["spouse", "ENTITY_COREFERENCE", "She", "Ana Reis"],
      ["spouse", "LOCAL", "Bo Lind", "Bo Lind"],
      ["date", "IMPLICIT", "2015", "2015"],
      ["place", "EVENT_COREFERENCE", "Porto", "Porto"],
    ]);
    expect(marriage).toMatchObject({ crossSentence: true, evidence: [0, 1, 3, 4], date: { iso: "2015" } });
  });

  it("is not cross-sentence where one sentence says it all", () => {
    const graph = labelled(
      "[Ana Reis|P1] {married|1} [Bo Lind|P2]. [She|p1] enjoyed the {wedding|2}.",
      "1 Marry Person=P1 Person=P2",
      "2 Marry =1 Person=P1",
    );
    expect(graph.relations).toMatchObject([{ crossSentence: false, evidence: [0] }]);
  });

  it("expands a plural to its members", () => {
    const graph = labelled(
      "[Ana Reis|P1] met [Bo Lind|P2]. [The couple|p3] {married|1} and had a son, [Rui|P4].",
      "1 Marry Person=P3",
      "R includes P3 P1",
      "R includes P3 P2",
      "R parent P4 P3",
    );
    expect(facts(graph)).toEqual([
      "marriage(spouse: Ana Reis, spouse: Bo Lind)",
      "parenthood(parent: Ana Reis, child: Rui)",
      "parenthood(parent: Bo Lind, child: Rui)",
    ]);
    expect(graph.relations[0].arguments.map(({ via }) => via)).toEqual(["GROUP_MEMBER", "GROUP_MEMBER"]);
  });

  it("reaches a member through the plural that stands in the sentence", () => {
    const graph = labelled(
      "[Ana|P1] met Bo. [The couple|p2] have a son, [Tom|P3].",
      "R includes P2 P1",
      "R parent P3 P1",
    );
    expect(graph.relations[0].arguments.map(({ via }) => via)).toEqual(["GROUP_MEMBER", "LOCAL"]);
  });

  it("makes no relation of a pronoun that leads nowhere", () => {
    expect(
      facts(labelled("[She|p1] {married|1} [Bo Lind|P2].", "1 Marry Person=P1 Person=P2", "R spouse P1 P2")),
    ).toEqual([]);
  });

  it("names a chain by its fullest name, and a country by its noun", () => {
    const graph = labelled("[Reis|P1] is [Japanese|G2]. [Ana Reis|P1] loves [Japan|G2].", "R citizen_of P1 G2");
    expect(facts(graph)).toEqual(["citizen_of(person: Ana Reis, country: Japan)"]);
  });

  it("never puts one entity in two opposed roles", () => {
    const graph = labelled(
      "[Elco|O1] {bought|1} [Brisk|O2]. The {deal|2} pleased [Elco|O1].",
      "1 Transfer-Ownership Buyer=O1 Artifact=O2",
      "2 Transfer-Ownership =1 Seller=O1",
    );
    expect(facts(graph)).toEqual(["acquisition(buyer: Elco, acquired: Brisk)"]);
    expect(graph.events[0].arguments.map(({ role }) => role)).toEqual(["Buyer", "Artifact"]);
  });

  it("pairs three people up only as the binary relations say", () => {
    const graph = labelled(
      "[Ana Reis|P1] {married|1} [Bo Lind|P2] and then [Rui Paz|P3].",
      "1 Marry Person=P1 Person=P2 Person=P3",
      "R spouse P1 P2",
      "R spouse P1 P3",
    );
    expect(facts(graph)).toEqual([
      "marriage(spouse: Ana Reis, spouse: Bo Lind)",
      "marriage(spouse: Ana Reis, spouse: Rui Paz)",
    ]);
  });
});

describe("one statement, one relation", () => {
  it("joins an event with the binary relations that say the same", () => {
    const graph = labelled(
      "[Ana Reis|P1] was {born|1} in [Porto|G2] in [1961|T3].",
      "1 Be-Born Person=P1 Place=G2",
      "R born_in P1 G2",
      "R born_on P1 T3",
    );
    expect(facts(graph)).toEqual(["birth(person: Ana Reis, date: 1961, place: Porto)"]);
    expect(graph.relations[0].basis).toEqual(["Life.Be-Born", "born_in", "born_on"]);
  });

  it("keeps two marriages of one couple apart, even in one event chain", () => {
    const graph = labelled(
      "[Ana|P1] {married|1} [Bo|P2] in [1990|T3], {divorced|2} in [1995|T4] and {married|3} again in [2001|T5].",
      "1 Marry Person=P1 Person=P2 Time=T3",
      "2 Divorce Person=P1 Person=P2 Time=T4",
      "3 Marry =1 Person=P1 Person=P2 Time=T5",
    );
    expect(facts(graph)).toEqual([
      "ended marriage(spouse: Ana, spouse: Bo, date: 1990, divorce_date: 1995)",
      "marriage(spouse: Ana, spouse: Bo, date: 2001)",
    ]);
  });

  it("pairs two lists up in order where the text says respectively", () => {
    const graph = labelled(
      "[Elco|O1] and [Brisk|O2] {bought|1} [Nordkai|O3] and [Sudkai|O4] respectively.",
      "1 Transfer-Ownership Buyer=O1 Buyer=O2 Artifact=O3 Artifact=O4",
      ...["O3 O1", "O3 O2", "O4 O1", "O4 O2"].map((pair) => `R owned_by ${pair}`),
    );
    expect(facts(graph)).toEqual([
      "acquisition(buyer: Elco, acquired: Nordkai)",
      "ownership(owner: Elco, owned: Nordkai)",
      "acquisition(buyer: Brisk, acquired: Sudkai)",
      "ownership(owner: Brisk, owned: Sudkai)",
    ]);
  });

  it("keeps two payments between the same parties apart", () => {
    const graph = labelled(
      "[Elco|O1] {paid|1} [Brisk|O2] [$3 million|M3]. Later [it|o1] {paid|2} [Brisk|O2] [$5 million|M4].",
      "1 Transfer-Money Giver=O1 Recipient=O2 Money=M3",
      "2 Transfer-Money Giver=O1 Recipient=O2 Money=M4",
    );
    expect(facts(graph)).toHaveLength(2);
    expect(new Set(graph.relations.map(({ key }) => key)).size).toBe(2);
  });

  it("gives a job title to the employer beside it, and to no other", () => {
    const beside = labelled("[Elco|O1] [treasurer|J2] [Ana Reis|P3] spoke.", "R employer P3 O1", "R position P3 J2");
    expect(facts(beside)).toEqual(["employment(person: Ana Reis, organization: Elco, position: treasurer)"]);
    const apart = labelled(
      "Former [senator|J2] [Ana Reis|P3] {joined|1} [Elco|O1].",
      "1 Start-Position Person=P3 Entity=O1",
      "R position P3 J2",
    );
    expect(facts(apart)).toEqual([
      "ended position(person: Ana Reis, position: senator)",
      "employment(person: Ana Reis, organization: Elco)",
    ]);
  });

  it("keeps a present title apart from the one that an event gives", () => {
    const graph = labelled(
      "[Elco|O1] [chairman|J2] [Ana Reis|P3] spoke. [She|p3] {joined|1} [Elco|O1] as a [clerk|J4].",
      "1 Start-Position Person=P3 Entity=O1 Position=J4",
      "R leader_of P3 O1",
      "R position P3 J2",
    );
    expect(facts(graph)).toEqual([
      "employment(person: Ana Reis, organization: Elco, position: chairman)",
      "employment(person: Ana Reis, organization: Elco, position: clerk)",
    ]);
  });

  it("does not take joining a party for employment", () => {
    const graph = labelled(
      "[Ana Reis|P1] {joined|1} the [Green Party|O2] in [1999|T3].",
      "1 Start-Position Person=P1 Entity=O2 Time=T3",
      "R member_of P1 O2",
    );
    expect(facts(graph)).toEqual(["member_of(member: Ana Reis, organization: Green Party, start: 1999)"]);
  });

  it("makes an attack of either an attacker or a target", () => {
    const graph = labelled(
      "[The embassy|f1] was {bombed|1}. The {fighting|2} went on.",
      "1 Attack Target=F1",
      "2 Attack",
    );
    expect(facts(graph)).toEqual(["attack(target: The embassy)"]);
  });
});

describe("what an event ends", () => {
  it("infers a marriage from a divorce", () => {
    const graph = labelled(
      "[Ana Reis|P1] {divorced|1} [Bo Lind|P2] in [2020|T3].",
      "1 Divorce Person=P1 Person=P2 Time=T3",
    );
    expect(facts(graph)).toEqual(["ended marriage(spouse: Ana Reis, spouse: Bo Lind, divorce_date: 2020)"]);
  });

  it("leaves a marriage standing while the divorce is only planned", () => {
    const graph = labelled(
      "[Ana Reis|P1] will {divorce|1} [Bo Lind|P2] in [2030|T3].",
      "1 Divorce future Person=P1 Person=P2 Time=T3",
    );
    expect(facts(graph)).toEqual(["marriage(spouse: Ana Reis, spouse: Bo Lind)"]);
  });

  it.each([
    ["", ["ownership(owner: Elco, owned: Brisk)", "ended ownership(owner: Carver, owned: Brisk)"]],
    ["future ", ["PLANNED ownership(owner: Elco, owned: Brisk)", "ownership(owner: Carver, owned: Brisk)"]],
  ])("moves ownership as far as the %ssale has gone", (flag, expected) => {
    const graph = labelled(
      "[Elco|O1] {buys|1} [Brisk|O2] from [Carver|O3].",
      `1 Transfer-Ownership ${flag}Buyer=O1 Artifact=O2 Seller=O3`,
      "R owned_by O2 O1",
      "R owned_by O2 O3",
    );
    expect(facts(graph, "ownership")).toEqual(expected);
  });

  it("ends the job that was left, even where the employer goes unsaid", () => {
    const graph = labelled(
      "[Ana Reis|P1] works for [Elco|O2]. [She|p1] {quit|1} in [2021|T3].",
      "1 End-Position Person=P1 Time=T3",
      "R employer P1 O2",
    );
    expect(facts(graph)).toEqual(["ended employment(person: Ana Reis, organization: Elco, end: 2021)"]);
  });

  it("keeps a return apart from the job that was left", () => {
    const graph = labelled(
      "[Ana Reis|P1] {left|1} [Elco|O2] in [2001|T3]. [She|p1] {rejoined|2} [Elco|O2] in [2005|T4].",
      "1 End-Position Person=P1 Entity=O2 Time=T3",
      "2 Start-Position Person=P1 Entity=O2 Time=T4",
    );
    expect(facts(graph)).toEqual([
      "ended employment(person: Ana Reis, organization: Elco, end: 2001)",
      "employment(person: Ana Reis, organization: Elco, start: 2005)",
    ]);
  });
});

describe("convictions", () => {
  it("takes each sentence and fine from the same defendant's", () => {
    const graph = labelled(
      "[Voss|P1] and [Marsh|P2] were {convicted|1} of [fraud|C3]. [Voss|P1] was {sentenced|2} to [five years|S4]. [Marsh|P2] was {fined|3} [$500|M5].",
      "1 Convict Defendant=P1 Defendant=P2 Crime=C3",
      "2 Sentence Defendant=P1 Sentence=S4",
      "3 Fine Entity=P2 Money=M5",
    );
    expect(facts(graph)).toEqual([
      "conviction(defendant: Voss, crime: fraud, sentence: five years)",
      "conviction(defendant: Marsh, crime: fraud, fine: $500)",
    ]);
  });

  it("does not guess whose term is which", () => {
    const graph = labelled(
      "[Voss|P1] and [Marsh|P2] were {sentenced|1} to [five years|S3] and [two years|S4].",
      "1 Sentence Defendant=P1 Defendant=P2 Sentence=S3 Sentence=S4",
    );
    expect(facts(graph)).toEqual(["conviction(defendant: Voss)", "conviction(defendant: Marsh)"]);
  });

  it("makes no conviction of a fine alone", () => {
    expect(facts(labelled("[Elco|O1] was {fined|1} [$500|M2].", "1 Fine Entity=O1 Money=M2"))).toEqual([]);
  });
});

describe("acquisitions", () => {
  it.each([
    "[The state|o1] {seized|1} [Brisk Bank|O2].",
    "[Voss|P1] {stole|1} [a painting|x2].",
    "[Elco|O1] {bought|1} [200 laptops|x2].",
    "[Voss|P1] {bought|1} [a house|f2].",
  ])("finds none in %s", (text) => {
    const [buyer, goods] = text.match(/(?<=\|)[a-z]\d/gi).map((id) => id.toUpperCase());
    const graph = labelled(text, `1 Transfer-Ownership Buyer=${buyer} Artifact=${goods}`);
    expect(graph.events[0].arguments).toHaveLength(2);
    expect(facts(graph)).toEqual([]);
  });
});
