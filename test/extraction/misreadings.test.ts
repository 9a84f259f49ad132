import { describe, expect, it } from "vitest";
import { facts, labelled } from "./labelled.js";

describe("a deal's price", () => {
  const priceIn = (words) =>
    labelled(
      `[Elco|O1] {bought|1} [Brisk|O2]${words}.`,
      "1 Transfer-Ownership Buyer=O1 Artifact=O2 Price=M3",
    ).relations[0].arguments.find(({ role }) => role === "price");

  it.each([
    " for [$24|M3] a share",
    " for [$24 per share|M3]",
    " for [$24|M3] in cash per common share",
    ", which had revenue of [$24 million|M3]",
    ", whose annual sales were about [$24 million|M3]",
    ", a firm with [$24 million|M3] in annual sales",
  ])("is not the sum in: %s", (words) => {
    expect(priceIn(words)).toBeUndefined();
  });

  it.each([
    " for [$24 million|M3]",
    " for [$24 million|M3] in cash and shares",
    " to lift its profits, for [$24 million|M3]",
  ])("is the sum in: %s", (words) => {
    expect(priceIn(words)).toMatchObject({ money: { amount: 24_000_000 } });
  });
});

describe("contrary events", () => {
  it("leaves a charge that ended in acquittal out of the conviction", () => {
    const graph = labelled(
      "[Voss|P1] was {acquitted|1} of [arson|C2] but {convicted|2} of [fraud|C3].",
      "1 Acquit Defendant=P1 Crime=C2 Crime=C3",
      "2 Convict Defendant=P1 Crime=C2 Crime=C3",
    );
    expect(facts(graph)).toEqual(["conviction(defendant: Voss, crime: fraud)"]);
  });

  it("lets two defendants meet different ends on one charge", () => {
    const graph = labelled(
      "[Marsh|P3] was {acquitted|1} of [arson|C2], but [Voss|P1] was {convicted|2}.",
      "1 Acquit Defendant=P3 Crime=C2",
      "2 Convict Defendant=P1 Crime=C2",
    );
    expect(facts(graph)).toEqual(["conviction(defendant: Voss, crime: arson)"]);
  });

  it("does not end the job that the next clause begins", () => {
    const graph = labelled(
      "[Ana Reis|P1] {left|1} [Elco|O2] and {became|2} [chair|J3] of [Brisk|O4].",
      "1 End-Position Person=P1 Entity=O2 Position=J3",
      "2 Start-Position Person=P1 Entity=O4 Position=J3",
      "R employer P1 O2",
      "R position P1 J3",
    );
    expect(facts(graph)).toEqual([
      "ended employment(person: Ana Reis, organization: Elco)",
      "employment(person: Ana Reis, organization: Brisk, position: chair)",
    ]);
  });
});
