import { expect, it } from "vitest";
import { type Comparison, pairedBootstrap } from "../../src/evaluation/pairedBootstrap.js";
import { Tally } from "../../src/evaluation/tally.js";

/** How many of ten facts each system has right in each document. */
function compare(ours: number[], theirs: number[], seed = 1): Comparison {
  const tallies = (rights: number[]): Tally[] =>
    rights.map((right) => {
      const tally = new Tally();
      tally.add("facts", [right, 10, right, 10]);
      return tally;
    });
  return pairedBootstrap(tallies(ours), tallies(theirs), { samples: 2000, seed }).facts!;
}

const uneven = Array.from({ length: 100 }, (_, k) => 1 + (k % 9));
const noisy = uneven.map((right, k) => right + (k % 2 ? 1 : -1));

it("finds nothing between a system and itself", () => {
  expect(compare(uneven, uneven)).toMatchObject({ difference: 0, interval: [0, 0], p: 1 });
});

it("finds a small steady gain, however much the documents differ", () => {
  const { difference, p } = compare(
    uneven.map((right) => right + 1),
    uneven,
  );
  expect(difference).toBeCloseTo(0.1);
  expect(p).toBeLessThan(0.002);
});

it("gives noise the interval that its standard error predicts", () => {
  const { interval, p } = compare(noisy, uneven);
  // Differences of ±0.1 over 100 documents have a standard error of 0.01.
  expect(interval).toEqual([expect.closeTo(-0.0196, 2), expect.closeTo(0.0196, 2)]);
  expect(p).toBeGreaterThan(0.5);
});

it("depends on the seed alone", () => {
  const mixed = noisy.with(0, 8);
  expect(compare(mixed, uneven, 7)).toEqual(compare(mixed, uneven, 7));
  expect(compare(mixed, uneven, 7)).not.toEqual(compare(mixed, uneven, 8));
});

it("refuses a single document", () => {
  expect(() => compare([1], [2])).toThrow("at least two");
});
