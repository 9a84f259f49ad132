import { describe, expect, it } from "vitest";
import { FACTOR_KINDS } from "../../src/extraction/joint/factors.js";
import { JointModel } from "../../src/extraction/joint/jointModel.js";
import { exampleOf, type LabelledChunk } from "../../src/fitting/joint/example.js";
import { fitJoint } from "../../src/fitting/joint/fitJoint.js";
import { DEFAULT_SETTINGS, NO_COSTS } from "../../src/fitting/joint/settings.js";
import { softmaxMargin } from "../../src/fitting/joint/softmaxMargin.js";
import { candidate, filler } from "../extraction/joint/candidate.js";
import { enumerate } from "../extraction/joint/enumerate.js";

const label = (event: string, anaphoric = false) => ({ type: "Life.Die", event, anaphoric });
const COSTS = {
  falseTrigger: 1,
  missedTrigger: 2,
  wrongType: 3,
  falseAnaphor: 4,
  missedAnaphor: 5,
  falseLink: 6,
  missedLink: 7,
  wrongLink: 8,
};
/** One event three times, with a span that is no trigger among them. */
const CHUNK: LabelledChunk = {
  candidates: [
    candidate({ "Life.Die": 1, "Life.Injure": 0.5 }),
    candidate({ "Life.Die": 2 }, { 0: 1 }),
    candidate({ "Life.Die": -1 }, { 1: 0.3 }),
    candidate({ "Life.Die": 1 }, { 0: -1, 1: 0.5, 2: 0 }),
  ],
  labels: [label("a"), label("a", true), undefined, label("a", true)],
};

describe("a training example", () => {
  const { graph, clamps, costs } = exampleOf(CHUNK, [], COSTS, new Map());

  it("leaves the antecedent latent among the earlier mentions of the event", () => {
    const { marginals } = enumerate(graph, clamps);
    expect([0, 1, 2, 3].map((link) => marginals[graph.link(3, link)])).toEqual([0, 0.5, 0.5, 0]);
  });

  it("prices each error of each task", () => {
    const cells = [
      graph.type(2, 0),
      graph.type(0, 2),
      graph.type(0, 1),
      graph.typeAndAnaphor(0, 0, 1),
      graph.typeAndAnaphor(1, 0, 0),
      graph.link(2, 1),
      graph.link(3, 0),
      graph.link(3, 3),
    ];
    expect(cells.map((cell) => costs[cell])).toEqual(Object.values(COSTS));
    expect(costs.filter((_, cell) => clamps[cell] === 0).every((cost) => cost === 0)).toBe(true);
  });
});

describe("softmaxMargin", () => {
  const ids = new Map<string, number>();
  const example = exampleOf(CHUNK, FACTOR_KINDS, DEFAULT_SETTINGS.costs, ids);
  const weights = Float64Array.from(ids.values(), (id) => Math.sin(id) / 2);
  const lossAt = (at: Float64Array) => softmaxMargin(example, at, new Float64Array(ids.size))();

  it("comes near the loss that enumeration gives", () => {
    const { cells, features, values } = example.entries;
    const exact = (extra: Float64Array) => {
      const scores = extra.slice();
      cells.forEach((cell, k) => (scores[cell] += weights[features[k]] * values[k]));
      return enumerate(example.graph, scores).logPartition;
    };
    expect(lossAt(weights)).toBeCloseTo(exact(example.costs) - exact(example.clamps), 1);
  });

  it("has the gradient that finite differences give", () => {
    const gradient = new Float64Array(ids.size);
    softmaxMargin(example, weights, gradient);
    weights.forEach((weight, id) => {
      const slope = (lossAt(weights.with(id, weight + 0.01)) - lossAt(weights.with(id, weight - 0.01))) / 0.02;
      expect(gradient[id]).toBeCloseTo(slope, 2);
    });
  });
});

describe("fitJoint", () => {
  /** The linker cannot tell whether these are one death; their dates can. */
  const deaths = (same: boolean): LabelledChunk => ({
    candidates: [
      candidate({ "Life.Die": 5 }, {}, { fillers: [filler("Time", 1, "2011", false)] }),
      candidate(
        { "Life.Die": 5 },
        { 0: 0 },
        { fillers: [same ? filler("Time", 1, "2011", false) : filler("Time", 2, "2019", false)] },
      ),
    ],
    labels: [label("a"), same ? label("a", true) : label("b")],
  });
  const chunks = Array.from({ length: 80 }, (_, k) => deaths(k % 2 === 0));
  const oddsAfter = (settings: object) => {
    const model = new JointModel(fitJoint(chunks, { ...DEFAULT_SETTINGS, costs: NO_COSTS, ...settings }));
    return [true, false].map((same) => model.infer(deaths(same).candidates)[1].odds[0][1]);
  };

  it("learns that another date marks another event", () => {
    const [same, other] = oddsAfter({});
    expect(same).toBeGreaterThan(4);
    expect(other).toBeLessThan(1 / 4);
  });

  it("leans away from the costlier error", () => {
    expect(oddsAfter({ factors: [], costs: { ...NO_COSTS, missedLink: 2 } })[0]).toBeGreaterThan(2);
    expect(oddsAfter({ factors: [], costs: { ...NO_COSTS, falseLink: 2 } })[0]).toBeLessThan(1 / 2);
  });

  it("keeps fewer weights under a larger penalty, and the same ones each time", () => {
    const fit = (l1: number) => fitJoint(chunks, { ...DEFAULT_SETTINGS, l1 }).weights;
    expect(Object.keys(fit(5)).length).toBeLessThan(Object.keys(fit(0)).length);
    expect(fit(1e4)).toEqual({});
    expect(fit(2)).toEqual(fit(2));
  });
});
