import { describe, expect, it } from "vitest";
import type { Filler } from "../../../src/extraction/joint/candidate.js";
import { compareArguments } from "../../../src/extraction/joint/compareArguments.js";
import type { FactorKind } from "../../../src/extraction/joint/factors.js";
import { JointModel } from "../../../src/extraction/joint/jointModel.js";
import { sigmoid } from "../../../src/model/scores.js";
import { candidate, filler } from "./candidate.js";

const model = (factors: FactorKind[], weights = {}) =>
  new JointModel({ leastCandidate: 0.2, leastOdds: 1, factors, weights });

describe("JointModel", () => {
  it("gives the model's own probabilities where no factor ties them", () => {
    const [first, second, third] = model([]).infer([
      candidate({ Die: 2 }),
      candidate({ Die: 1 }, { 0: 0.5 }),
      candidate({ Die: -1 }),
    ]);
    expect(first).toEqual({ type: "Die", confidence: expect.closeTo(sigmoid(2)), odds: [] });
    expect(second.odds).toEqual([[0, expect.closeTo(Math.exp(0.5))]]);
    expect(third).toBeNull();
  });

  it("keeps a doubtful trigger to which a sure one refers", () => {
    const candidates = [candidate({ Die: -1 }), candidate({ Die: 6 }, { 0: 4 })];
    expect(model([]).infer(candidates)[0]).toBeNull();
    expect(model(["coreference-trigger"]).infer(candidates)[0].confidence).toBeGreaterThan(0.9);
  });

  it("gives an anaphor the type of its antecedent", () => {
    const candidates = [candidate({ Buy: 6 }), candidate({ Agree: 3, Buy: 2.5 }, { 0: 3 })];
    expect(model([]).infer(candidates)[1].type).toBe("Agree");
    expect(model(["coreference-trigger"], { "coreference-trigger other type": -3 }).infer(candidates)[1].type).toBe(
      "Buy",
    );
  });

  it("leaves no anaphor without a type", () => {
    const candidates = [candidate({ Die: -1 }, {}, { anaphoricity: 3 })];
    expect(model(["trigger-anaphoricity"]).infer(candidates)[0].type).toBe("Die");
  });

  it("links an anaphor, and not a trigger that is none", () => {
    const odds = (anaphoricity: number) =>
      model(["coreference-anaphoricity"], { "coreference-anaphoricity anaphor unlinked": -4 }).infer([
        candidate({ Die: 6 }),
        candidate({ Die: 6 }, { 0: 0 }, { anaphoricity }),
      ])[1].odds[0][1];
    expect(odds(3)).toBeGreaterThan(10);
    expect(odds(-3)).toBeLessThan(0.1);
  });
});

describe("compareArguments", () => {
  const compare = (ours: Filler[], theirs: Filler[]) => {
    const own = candidate({ "Life.Die": 3 }, { 0: 0 }, { fillers: ours });
    return [...compareArguments(own, candidate({ "Life.Die": 3 }, {}, { fillers: theirs }), own.antecedents[0]).keys()];
  };
  const ana = filler("Victim", 1, "Ana Reis");

  it("tells the same victim from another", () => {
    expect(compare([ana], [filler("Victim", 2, "Ana")])).toEqual(["same participant"]);
    expect(compare([ana], [filler("Victim", 2, "Bo Lind")])).toEqual(["other participant by name", "conflict"]);
    expect(compare([ana], [filler("Victim", 2, "a sailor", false)])).toEqual(["other participant"]);
  });

  it("tells another date from a like one, and from one that is new", () => {
    const date = (chain: number, words: string) => filler("Time", chain, words, false);
    expect(compare([date(3, "2011")], [date(4, "2019")])).toEqual(["other Time"]);
    expect(compare([date(3, "2019")], [date(4, "June 2019")])).toEqual(["like Time"]);
    expect(compare([date(3, "2019")], [ana])).toEqual(["new Time"]);
  });
});
