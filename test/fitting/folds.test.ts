import { describe, expect, it } from "vitest";
import { Folds } from "../../src/fitting/folds.js";

const DOCUMENTS = [..."abcdefgh"];
const folds = new Folds(3);

describe("Folds", () => {
  it("gives each document a model that learnt from all the other folds, and none of its own", () => {
    const models = folds.fitEach((isOutside) => DOCUMENTS.filter(isOutside).join(""));
    expect(models).toEqual(["bcefh", "acdfg", "abdegh"]);
    for (const [k, document] of DOCUMENTS.entries()) expect(models[folds.of(k)]).not.toContain(document);
  });

  it("lists the rest of a document's fold, from the next one on", () => {
    const mates = DOCUMENTS.map((_, k) => [...folds.mates(DOCUMENTS, k)].join(""));
    expect(mates).toEqual(["dg", "eh", "f", "ga", "hb", "c", "ad", "be"]);
    expect([...folds.mates(["a", "b"], 1)]).toEqual([]);
  });
});
