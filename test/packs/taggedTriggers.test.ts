import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { taggedTriggers } from "../../src/extraction/packs/taggedTriggers.js";

const types = ["Recall", "Strike"];
const TAGS = 5;

const emissionsOf = (rows: number[][]) => ({ data: Float32Array.from(rows.flat(), Math.log), hidden: rows[0].length });
const sure = (tags: number[]) =>
  emissionsOf(tags.map((tag) => Array.from({ length: TAGS }, (_, k) => (k === tag ? 0.96 : 0.01))));
const spansOf = (tags: number[]) =>
  taggedTriggers(sure(tags), { types, transitions: null }).map((one) => [one.type, one.firstWord, one.lastWord]);

describe("reading tags", () => {
  it("joins a trigger's words, and parts two that touch", () => {
    expect(spansOf([0, 1, 2, 1, 3, 4, 4, 0])).toEqual([
      ["Recall", 1, 2],
      ["Recall", 3, 3],
      ["Strike", 4, 6],
    ]);
  });

  it("begins a trigger at a tag that goes on with nothing", () => {
    expect(spansOf([2, 0, 2, 4])).toEqual([
      ["Recall", 0, 0],
      ["Recall", 2, 2],
      ["Strike", 3, 3],
    ]);
  });

  it("gives a CRF the chances that summing over every sequence of tags gives", () => {
    const row = fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: TAGS, maxLength: TAGS });
    const [words, steps] = [
      fc.array(row, { minLength: 1, maxLength: 4 }),
      fc.array(row, { minLength: TAGS, maxLength: TAGS }),
    ];
    fc.assert(
      fc.property(words, steps, (own, moves) => {
        const sums = own.map(() => new Array(TAGS).fill(0));
        for (let code = 0; code < TAGS ** own.length; code++) {
          const tags = own.map((_, word) => Math.floor(code / TAGS ** word) % TAGS);
          const weight = tags.reduce((all, tag, k) => all * own[k][tag] * (k ? moves[tags[k - 1]][tag] : 1), 1);
          tags.forEach((tag, word) => (sums[word][tag] += weight));
        }
        const marginals = sums.map((one) => one.map((value) => value / one.reduce((a, b) => a + b)));
        fc.pre(marginals.every((one) => one.filter((value) => value > Math.max(...one) - 1e-4).length === 1));
        const expected = taggedTriggers(emissionsOf(marginals), { types, transitions: null });
        const transitions = moves.map((one) => one.map(Math.log));
        expect(taggedTriggers(emissionsOf(own), { types, transitions })).toEqual(
          expected.map((one) => ({ ...one, confidence: expect.closeTo(one.confidence, 4) })),
        );
      }),
      { seed: 8, numRuns: 50 },
    );
  });
});
