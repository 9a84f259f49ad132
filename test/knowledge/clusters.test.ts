import fc from "fast-check";
import { expect, it } from "vitest";
import { Clusters, type Likeness } from "../../src/knowledge/linking/clusters.js";
import { statementLikeness } from "../../src/knowledge/linking/statements/statementLikeness.js";

function labels(descriptions: readonly string[], likeness: Likeness): string[] {
  const variants = descriptions.map((written) => ({ fields: [written], count: 1, weight: 0 }));
  const clusters = new Clusters(variants, likeness);
  return descriptions.map((written) => clusters.label(written));
}

it("does not compare each day on which two parties met with every other", () => {
  const days = Array.from({ length: 1000 }, (_, k) => new Date(k * 86_400_000).toISOString().slice(0, 10));
  const likeness = statementLikeness("event Contact.Meet often");
  let comparisons = 0;
  const counting: Likeness = { ...likeness, affinity: (a, b) => (comparisons++, likeness.affinity(a, b)) };
  const descriptions = days.map((day) => `date=${day}/${day}`);
  expect(labels(descriptions, counting)).toEqual(descriptions);
  expect(comparisons).toBeLessThanOrEqual(2 * days.length);
});

it("gives the clusters that comparing all with all would give", () => {
  const dates = ["2019-05-03/2019-05-03", "2019-05-04/2019-05-04", "2019-05-01/2019-05-31", "2020-01-01/2020-12-31"];
  const description = fc
    .tuple(
      fc.constantFrom("", "reported=2019-05", ...dates.map((date) => `date=${date}`)),
      fc.constantFrom("", "place=a", "place=b"),
      fc.constantFrom("", "sum=1", "sum=2"),
    )
    .map((traits) => traits.filter(Boolean).sort().join("|"));
  fc.assert(
    fc.property(fc.uniqueArray(description), fc.constantFrom("rare", "serial", "often", "day"), (all, recurrence) => {
      const likeness = statementLikeness(`event Any ${recurrence}`);
      expect(labels(all, likeness)).toEqual(labels(all, { ...likeness, slot: () => undefined }));
    }),
    { seed: 6, numRuns: 300 },
  );
});
