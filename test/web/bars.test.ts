import { expect, it } from "vitest";
import { barsOf, unitFor } from "../../web/explore/bars.js";

const labels = (groups: object[]) =>
  barsOf(groups.map((group) => ({ count: 1, ...group }))).bars.map((bar) => bar && bar.label);

it("leaves room for a few empty periods, and breaks the axis for many", () => {
  expect(labels(["1066", "2019", "2022"].map((year) => ({ year })))).toEqual(["1066", null, "2019", 0, 0, "2022"]);
  expect(labels([{ month: "2019-12" }, { month: "2020-02" }])).toEqual(["Dec 2019", 0, "Feb 2020"]);
  expect(labels([{ day: "2020-02-28" }, { day: "2020-03-01" }])).toEqual(["28 Feb", 0, "1 Mar"]);
});

it("sums many years by decade", () => {
  const { unit, bars } = barsOf(Array.from({ length: 65 }, (_, k) => ({ year: String(1955 + k), count: 2 })));
  expect([unit, bars.length]).toEqual(["decade", 7]);
  expect(bars[0]).toMatchObject({ label: "1950s", from: "1950", to: "1959", count: 10 });
});

it("counts by a unit that fits the range", () => {
  const ranges = [[], ["2019"], ["2010", "2019"], ["2019", "2020-03"], ["2019-06", "2019-06-20"]];
  expect(ranges.map((range) => unitFor(...range))).toEqual(["YEAR", "YEAR", "YEAR", "MONTH", "DAY"]);
});
