import { expect, it } from "vitest";
import { labelWarning } from "../../src/evaluation/labelWarning.js";
import { labelled, WEDDING } from "./labelled.js";

const predicted = labelled(WEDDING, ["spouse P1 P2", "P26 P1 P2"]);

it("says nothing of the ontology's own labels", () => {
  expect(labelWarning([{ gold: predicted, predicted }])).toBeUndefined();
});

it("lists misspelt labels, which the rules would pass over", () => {
  const gold = labelled(WEDDING.replace("Place=", "place="), ["Spouse P1 P2"]);
  expect(labelWarning([{ gold, predicted }])).toContain('"place", "Spouse"');
});

it("suggests a scheme for a corpus with other types", () => {
  const gold = { ...predicted, mentions: predicted.mentions.map((one) => ({ ...one, type: "PER" })), triggers: [] };
  expect(labelWarning([{ gold, predicted }])).toContain("--scheme");
});
