import { describe, expect, it } from "vitest";
import { graphOf } from "../../src/extraction/extractDocument.js";
import { facts, labelledReading, labelledWith, written } from "../extraction/labelled.js";
import { BUYOUTS, ontologyOf, recalls } from "./recalls.js";

const ontology = ontologyOf(recalls(), BUYOUTS);

describe("a pack's events", () => {
  it("form chains, and relations with arguments from other sentences", () => {
    const graph = labelledWith(
      ontology,
      "[Elco|O1] makes kettles. [It|o1] {recalled|1} [the Brio|X2] in [May 2021|T3]. The {recall|2} cost [$4 million|M4].",
      "1 Recall Company=O1 Product=X2 Time=T3",
      "2 Recall =1 Cost=M4",
    );
    expect(graph.events).toHaveLength(1);
    expect(facts(graph)).toEqual(["recall(company: Elco, product: the Brio, cost: $4 million, date: May 2021)"]);
    expect(graph.relations[0]).toMatchObject({ crossSentence: true, date: { iso: "2021-05" } });
  });

  it("take only their own roles, and fillers of those roles' types", () => {
    const graph = labelledWith(
      ontology,
      "[Ana|P1] {recalled|1} [the Brio|X2] for [Elco|O3].",
      "1 Recall Company=P1 Product=X2 Buyer=O3",
    );
    expect(graph.events.map(written)).toEqual(["Product.Recall(Product: the Brio)"]);
  });

  it("let a role that is no participant share its filler with one that is", () => {
    const graph = labelledWith(ontology, "[Elco|O1] {recalled|1} it.", "1 Recall Company=O1 Regulator=O1 Product=O1");
    expect(graph.events.map(written)).toEqual(["Product.Recall(Company: Elco, Regulator: Elco)"]);
  });

  it("keep a sum that would be no built-in event's price", () => {
    const text = "[Brisk|O1] {took|1} [Elco|O2] private at [$40|M3] per share.";
    expect(facts(labelledWith(ontology, text, "1 Buyout Fund=O1 Firm=O2 Price=M3"))).toEqual([
      "acquisition(buyer: Brisk, acquired: Elco, price: $40)",
    ]);
  });

  it("stay apart from a built-in event on the same words, and join its relation", () => {
    const graph = labelledWith(
      ontology,
      "[Brisk|O1] {bought|1} [Elco|O2].",
      "1 Transfer-Ownership Buyer=O1 Artifact=O2",
      "1 Buyout Fund=O1 Firm=O2",
    );
    expect(new Set([...graph.events, ...graph.eventMentions].map(({ key }) => key)).size).toBe(4);
    expect(graph.relations).toMatchObject([{ basis: ["Transaction.Transfer-Ownership", "Buyout"] }]);
  });

  it("keep their own confidences, and leave the built-in ones' as they are", () => {
    const text = "[Brisk|O1] {took|1} [Elco|O2] private, and {sued|2} [Nordkai|O3].";
    const roles = { bias: 0.5, triggersBetween: -0.2 };
    const calibration = { roles, binaries: {}, relations: { bias: -1 }, arguments: { bias: -1 } };
    const graph = (...lines: string[]) =>
      graphOf(labelledReading(ontology, text, ...lines), null, { calibration, ontology });
    const lawsuit = "2 Sue Plaintiff=O1 Defendant=O3";
    const [both, alone] = [graph("1 Buyout Fund=O1 Firm=O2", lawsuit), graph(lawsuit)];
    expect(both.relations.map(({ confidence }) => confidence)).toEqual([1, 0.269]);
    expect(both.events[1]).toEqual(alone.events[0]);
  });
});
