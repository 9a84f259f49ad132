import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bestMatching } from "../../src/evaluation/bestMatching.js";
import { chainCounts } from "../../src/evaluation/coreference/chainCounts.js";
import { type Scores, scoresOf } from "../../src/evaluation/scoresOf.js";
import { groupBy } from "../../src/text/groupBy.js";

const SEEDED = { seed: 5, numRuns: 200 };

function scored(predicted: string[][], gold: string[][]): Scores {
  return scoresOf(Object.entries(chainCounts(predicted, gold)).map(([name, counts]) => [`chains.${name}`, counts]));
}

const letters = (chains: string): string[][] => chains.split(" ").map((chain) => [...chain]);

describe("the worked examples of the CoNLL reference scorer", () => {
  const A = "a bc def";
  // Recall, then precision, and F1 for BLANC, whose F1 is not their harmonic mean.
  // prettier-ignore
  const cases: [name: string, gold: string, predicted: string, expected: Record<string, number[]>][] = [
    ["A-2", A, "a de", { muc: [1 / 3, 1], b_cubed: [7 / 18, 1], ceaf_m: [0.5, 1], ceaf_e: [0.6, 0.9],
      blanc: [0.21591, 1, 0.35385], lea: [1 / 3, 1] }],
    ["A-3", A, "a bcx defy z", { muc: [1, 3 / 5], b_cubed: [1, 55 / 108], ceaf_m: [1, 2 / 3],
      ceaf_e: [0.88571, 0.66429], blanc: [1, 0.42593, 0.59717], lea: [1, 4 / 9] }],
    ["A-4", A, "a bcx dy z", { muc: [1 / 3, 1 / 3], b_cubed: [5 / 9, 17 / 42], ceaf_m: [4 / 6, 4 / 7],
      ceaf_e: [0.73333, 0.55], blanc: [0.35227, 0.27206, 0.30357], lea: [0.5, 2 / 7] }],
    ["A-5", A, "a bcxB dy z", { muc: [1 / 3, 1 / 4], b_cubed: [5 / 9, 5 / 16], ceaf_m: [4 / 6, 0.5],
      ceaf_e: [0.68889, 0.51667], blanc: [0.35227, 0.19048, 0.24716], lea: [0.5, 5 / 24] }],
    ["A-10", A, "a b c d e f", { muc: [0, 0], b_cubed: [0.5, 1], blanc: [0.5, 0.36667, 0.42308], lea: [1 / 6, 1 / 6] }],
    ["A-11", A, "abcdef", { muc: [1, 3 / 5], b_cubed: [1, 7 / 18], blanc: [0.5, 0.13333, 0.21053], lea: [5 / 6, 4 / 15] }],
    ["A-12", A, "a x y c d e z", { b_cubed: [13 / 36, 4 / 7], blanc: [0.22727, 0.11905, 0.15625], lea: [1 / 6, 1 / 7] }],
    ["A-13", A, "axycdez", { muc: [1 / 3, 1 / 6], b_cubed: [17 / 36, 6 / 49], blanc: [0.125, 0.02381, 0.04],
      lea: [1 / 6, 1 / 21] }],
    ["C-1", "ab cde fg", "bcx de fg", { blanc: [0.5125, 0.5125, 0.5125], lea: [3 / 7, 4 / 7] }],
    ["D-1", "12345 67 89ABC", "12345 6789ABC", { muc: [1, 0.9], b_cubed: [1, 16 / 21], lea: [1, (5 + 11 / 3) / 12] }],
    ["K-1", "BCDEGHJ", "ABC DEF GHI", { muc: [0.5, 0.5], lea: [1 / 7, 1 / 3] }],
    ["M-3", "abcdef", "ab cde f", { blanc: [4 / 15, 1, 8 / 19], lea: [4 / 15, 5 / 6] }],
    ["N-3", "a b c d e f", "ab cde f", { blanc: [11 / 15, 1, 11 / 13], lea: [1 / 6, 1 / 6] }],
  ];

  it.each(cases)("%s: %s against %s", (_name, gold, predicted, expected) => {
    const scores = scored(letters(predicted), letters(gold));
    for (const [metric, figures] of Object.entries(expected)) {
      const { recall, precision, f1 } = scores[`chains.${metric}`]!;
      expect([recall, precision, f1].slice(0, figures.length), metric).toEqual(
        figures.map((one) => expect.closeTo(one, 4)),
      );
    }
  });

  it("averages F1 for the CoNLL and KBP means", () => {
    const scores = scored(letters("a de"), letters(A));
    expect(scores["chains.conll"]!.f1).toBeCloseTo((0.5 + 0.56 + 0.72) / 3, 4);
    expect(scores["chains.kbp"]!.f1).toBeCloseTo((0.5 + 0.56 + 0.72 + 0.35385) / 4, 4);
  });
});

describe("any chains", () => {
  const chains = fc
    .array(fc.option(fc.nat(4)), { minLength: 4, maxLength: 14 })
    .map((owners) => [...groupBy(owners.keys(), (k) => owners[k])].filter(([owner]) => owner !== null))
    .map((groups) => groups.map(([, mentions]) => mentions.map(String)));

  it("score 1 against themselves", () => {
    fc.assert(
      fc.property(chains, (gold) => {
        for (const { f1 } of Object.values(scored(gold.toReversed(), gold))) expect(f1).toBeCloseTo(1);
      }),
      SEEDED,
    );
  });

  it("swap precision for recall when the sides swap, and never earn more than there is", () => {
    fc.assert(
      fc.property(chains, chains, (a, b) => {
        const back = new Map(Object.entries(chainCounts(b, a)));
        for (const [metric, [right, made, found, wanted]] of Object.entries(chainCounts(a, b))) {
          expect(back.get(metric)).toEqual([found, wanted, right, made].map((one) => expect.closeTo(one)));
          expect(right).toBeLessThanOrEqual(made + 1e-9);
        }
      }),
      SEEDED,
    );
  });

  it("have as many shared links and non-links as listing every pair finds", () => {
    const pairs = (side: string[][], linked: boolean): string[] =>
      side.flatMap((ours) =>
        side
          .filter((theirs) => (ours === theirs) === linked)
          .flatMap((theirs) => ours.flatMap((x) => theirs.filter((y) => x < y).map((y) => `${x} ${y}`))),
      );
    fc.assert(
      fc.property(chains, chains, fc.boolean(), (a, b, linked) => {
        const [made, wanted] = [pairs(a, linked), pairs(b, linked)];
        const shared = made.filter((pair) => wanted.includes(pair)).length;
        expect(chainCounts(a, b)[linked ? "links" : "non_links"]).toEqual([shared, made.length, shared, wanted.length]);
      }),
      SEEDED,
    );
  });
});

it("matches as well as trying every assignment", () => {
  type Weighted = { row: number; column: number; weight: number };
  const best = ([first, ...rest]: Weighted[]): number =>
    first
      ? Math.max(
          best(rest),
          first.weight + best(rest.filter((one) => one.row !== first.row && one.column !== first.column)),
        )
      : 0;
  const edge = fc.record({
    row: fc.nat(4),
    column: fc.nat(5),
    weight: fc.integer({ min: 1, max: 30 }).map((n) => n / 7),
  });
  fc.assert(
    fc.property(
      fc.uniqueArray(edge, { selector: ({ row, column }) => `${row} ${column}`, maxLength: 16, size: "max" }),
      (edges) => {
        const total = bestMatching(edges, ({ weight }) => weight).reduce((sum, { weight }) => sum + weight, 0);
        expect(total).toBeCloseTo(best(edges));
      },
    ),
    SEEDED,
  );
});
