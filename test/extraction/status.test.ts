import { describe, expect, it } from "vitest";
import { facts, labelled } from "./labelled.js";

const AGREED = "[Elco|O1] agreed to {buy|1} [Brisk|O2].";
const DEAL = ["1 Transfer-Ownership future Buyer=O1 Artifact=O2", "2 Transfer-Ownership =1", "R owned_by O2 O1"];

describe("status", () => {
  it.each([
    ["", "marriage"],
    ["future ", "PLANNED marriage"],
    ["maybe ", "UNCERTAIN marriage"],
    ["neg ", "DENIED marriage"],
  ])("follows the %sevent, over the binary relation", (flag, expected) => {
    const graph = labelled("[Ana|P1] {weds|1} [Bo|P2].", `1 Marry ${flag}Person=P1 Person=P2`, "R spouse P1 P2");
    expect(facts(graph)).toEqual([`${expected}(spouse: Ana, spouse: Bo)`]);
  });

  it("makes no relation of a generic event", () => {
    const graph = labelled(
      "[Banks|o1] often {buy|1} [rivals|o2].",
      "1 Transfer-Ownership generic Buyer=O1 Artifact=O2",
    );
    expect(graph.events).toMatchObject([{ generic: true }]);
    expect(graph.relations).toEqual([]);
  });

  it.each([
    ["The {deal|2} was completed in June.", "ASSERTED"],
    ["In June, Elco closed the {purchase|2}.", "ASSERTED"],
    ["The {deal|2} is a large one.", "PLANNED"],
    ["The {deal|2} has not been completed.", "PLANNED"],
    ["The {purchase|2} of Brisk by Elco was finally completed.", "ASSERTED"],
    ["Elco shares closed higher on news of the {deal|2}.", "PLANNED"],
    ["After the {deal|2} was announced shares closed higher.", "PLANNED"],
    ["The {acquired|2} company will keep its name.", "PLANNED"],
    ["If the {deal|2} is terminated, Elco will pay a fee.", "PLANNED"],
    ["The {deal|2} should be completed in June.", "PLANNED"],
    ["The {deal|2} was later abandoned.", "DENIED"],
    ["The {deal|2}, which was opposed by unions, fell through.", "DENIED"],
    ["Elco pulled out of the {deal|2}.", "DENIED"],
  ])("settles an agreed deal after: %s", (sequel, status) => {
    const graph = labelled(`${AGREED} ${sequel}`, ...DEAL);
    expect(graph.relations.map((relation) => [relation.type, relation.status])).toEqual([
      ["acquisition", status],
      ["ownership", status],
    ]);
  });

  it("gives the sentence that settles it as evidence", () => {
    const [acquisition] = labelled(`${AGREED} Sales grew. The {deal|2} collapsed.`, ...DEAL).relations;
    expect(acquisition).toMatchObject({ status: "DENIED", evidence: [0, 2], crossSentence: false });
  });

  it("dates a completed deal by its completion", () => {
    const graph = labelled(
      "In [March 2020|T3], [Elco|O1] agreed to {buy|1} [Brisk|O2]. The {deal|2} closed in [June 2020|T4].",
      "1 Transfer-Ownership future Buyer=O1 Artifact=O2 Time=T3",
      "2 Transfer-Ownership =1 Time=T4",
    );
    expect(graph.relations[0].date.iso).toBe("2020-06");
  });

  it.each([
    ["If [Voss|P1] is {convicted|1}, he will appeal.", "UNCERTAIN"],
    ["[Voss|P1] {pleaded|1} not guilty.", "UNCERTAIN"],
    ["[Voss|P1] was never {convicted|1}.", "DENIED"],
    ["[Voss|P1] denied that he was {convicted|1}.", "DENIED"],
    ["[Voss|P1] denied the charge but was {convicted|1}.", "ASSERTED"],
  ])("reads the wording where the model gives no flag: %s", (text, status) => {
    expect(labelled(text, "1 Convict Defendant=P1").relations).toMatchObject([{ status }]);
  });

  it("keeps a past conviction apart from a possible one", () => {
    const graph = labelled(
      "[Voss|P1] was {convicted|1} of [fraud|C2]. If {convicted|2} of [arson|C3], [he|p1] faces jail.",
      "1 Convict Defendant=P1 Crime=C2",
      "2 Convict maybe Defendant=P1 Crime=C3",
    );
    expect(facts(graph)).toEqual([
      "conviction(defendant: Voss, crime: fraud)",
      "UNCERTAIN conviction(defendant: Voss, crime: arson)",
    ]);
  });

  it.each(["[She|p1] faces a maximum {sentence|2} of [20 years|S2].", "The {penalty|2} is [20 years|S2]."])(
    "takes no possible penalty for proof of a conviction: %s",
    (sequel) => {
      const graph = labelled(
        `If {convicted|1}, [Ana|P1] will appeal. ${sequel}`,
        "1 Convict Defendant=P1",
        "2 Sentence Defendant=P1 Sentence=S2",
      );
      expect(facts(graph)).toEqual(["UNCERTAIN conviction(defendant: Ana)"]);
    },
  );

  it("denies a conviction that an acquittal rules out, and ends one that is overturned", () => {
    const verdicts = (text) => facts(labelled(text, "1 Convict Defendant=P1", "2 Acquit Defendant=P1"));
    expect(verdicts("[Ana|P1] {pleaded|1} not guilty and was {acquitted|2}.")).toEqual([
      "DENIED conviction(defendant: Ana)",
    ]);
    expect(verdicts("[Ana|P1] was {convicted|1}, but that was {overturned|2}.")).toEqual([
      "ended conviction(defendant: Ana)",
    ]);
  });

  it.each([
    ["The {marriage|2} fell apart.", "neg"],
    ["The {union|2} collapsed.", ""],
    ["She had never {married|2} before.", "neg"],
  ])("lets nothing undo a wedding that took place: %s", (sequel, flag) => {
    const graph = labelled(
      `[Ana|P1] {married|1} [Bo|P2]. ${sequel}`,
      "1 Marry Person=P1 Person=P2",
      `2 Marry =1 ${flag}`,
    );
    expect(facts(graph)).toEqual(["marriage(spouse: Ana, spouse: Bo)"]);
  });

  it("does not take a denied killing for a denied death", () => {
    const graph = labelled(
      "[Ana|P1] denied that she {killed|1} [Bo|P2], who {died|2}.",
      "1 Die Agent=P1 Victim=P2",
      "2 Die =1 Victim=P2",
    );
    expect(facts(graph)).toEqual(["death(person: Bo)"]);
  });

  it.each([
    ["[Elco|O1] does not own [Brisk|O2].", "DENIED "],
    ["[Elco|O1] is rumoured to own [Brisk|O2].", "UNCERTAIN "],
    ["[Elco|O1] no longer owns [Brisk|O2].", "ended "],
    ["[Elco|O1], which does not comment, owns [Brisk|O2].", ""],
  ])("reads the wording of a binary relation: %s", (text, note) => {
    expect(facts(labelled(text, "R owned_by O2 O1"))).toEqual([`${note}ownership(owner: Elco, owned: Brisk)`]);
  });

  it("governs a Wikidata property that says the same", () => {
    const graph = labelled("[Ana|P1] did not {marry|1} [Bo|P2].", "1 Marry neg Person=P1 Person=P2", "R P26 P1 P2");
    expect(facts(graph, "P26")).toEqual(["DENIED P26(subject: Ana, object: Bo)"]);
  });
});
