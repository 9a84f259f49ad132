import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { normaliseDate } from "../../src/text/normaliseDate.js";

const WEDNESDAY = "2020-06-17";
const read = (words: string, documentDate: string | null = null, future = false) =>
  normaliseDate(words, { documentDate, future });

describe("a date that stands alone", () => {
  it.each([
    ["1998", "1998", "YEAR"],
    ["AD 79", "0079", "YEAR"],
    ["June 2019", "2019-06", "MONTH"],
    ["JUNE\r\n2019", "2019-06", "MONTH"],
    ["Sep\u00adtember of 2019", "2019-09", "MONTH"],
    ["2019-06", "2019-06", "MONTH"],
    ["14 June 2019", "2019-06-14", "DAY"],
    ["14 June 2019 UTC", "2019-06-14", "DAY"],
    ["14-Jun-2019", "2019-06-14", "DAY"],
    ["Sept. 3, 2004", "2004-09-03", "DAY"],
    ["the twenty-first of May, 1927", "1927-05-21", "DAY"],
    ["4:15 p.m. EST on Friday, June 14, 2019", "2019-06-14", "DAY"],
    ["2019-06-14T23:00:00Z", "2019-06-14", "DAY"],
    ["25/12/2024", "2024-12-25", "DAY"],
    ["12/25/2024", "2024-12-25", "DAY"],
    ["New Year’s Eve 1999", "1999-12-31", "DAY"],
    ["the week of January 1, 2021", "2020-W53", "WEEK"],
    ["early 2019", "2019", "YEAR"],
    ["the summer of 1976", "1976", "YEAR"],
    ["the third quarter of 2020", "2020-07/2020-09", "QUARTER"],
    ["Q4 2020", "2020-10/2020-12", "QUARTER"],
    ["the first half of calendar year 2020", "2020-01/2020-06", "MONTH"],
    ["the mid-1990s", "1990/1999", "DECADE"],
    ["the 1800s", "1800/1899", "CENTURY"],
    ["the 19th century", "1800/1899", "CENTURY"],
    ["the 17th and 18th centuries", "1600/1799", "CENTURY"],
    ["1990 to 1995", "1990/1995", "YEAR"],
    ["1997–98", "1997/1998", "YEAR"],
    ["the 1999-00 season", "1999/2000", "YEAR"],
    ["2011-12", "2011/2012", "YEAR"],
    ["14–16 June 2019", "2019-06-14/2019-06-16", "DAY"],
    ["June 14-16, 2019", "2019-06-14/2019-06-16", "DAY"],
    ["November to February 2019", "2018-11/2019-02", "MONTH"],
    ["1992 until March 2004", "1992/2004-03", "YEAR"],
  ])("%j is %s", (words, iso, precision) => {
    expect(read(words)).toMatchObject({ iso, precision });
    expect(read(words, WEDNESDAY, true)).toEqual(read(words));
  });

  it("gives the first and last day", () => {
    expect(read("February 2020")).toMatchObject({ earliest: "2020-02-01", latest: "2020-02-29" });
    expect(read("the 1990s")).toMatchObject({ earliest: "1990-01-01", latest: "1999-12-31" });
  });
});

describe("a date that needs the document's", () => {
  it.each([
    ["yesterday", "2020-06-16"],
    ["last night", "2020-06-16"],
    ["9 a.m. today", "2020-06-17"],
    ["tomorrow, June 18", "2020-06-18"],
    ["today, June 17", "2020-06-17"],
    ["last Wednesday", "2020-06-10"],
    ["next Monday", "2020-06-22"],
    ["Tuesday of last week", "2020-06-09"],
    ["Friday, July 3", "2020-07-03"],
    ["last weekend", "2020-06-13/2020-06-14"],
    ["earlier this week", "2020-W25"],
    ["next month", "2020-07"],
    ["six months ago", "2019-12"],
    ["last June", "2019-06"],
    ["last quarter", "2020-01/2020-03"],
    ["last year", "2019"],
    ["March of last year", "2019-03"],
    ["two years ago", "2018"],
    ["2015 to last year", "2015/2019"],
  ])("%j is %s whatever the tense", (words, iso) => {
    expect(read(words, WEDNESDAY)?.iso).toBe(iso);
    expect(read(words, WEDNESDAY, true)?.iso).toBe(iso);
    expect(read(words)).toBeNull();
  });

  it.each([
    ["Monday", "2020-06-15", "2020-06-22"],
    ["Wednesday evening", "2020-06-17", "2020-06-17"],
    ["June", "2020-06", "2020-06"],
    ["late October", "2019-10", "2020-10"],
    ["March 3", "2020-03-03", "2021-03-03"],
    ["June 17", "2020-06-17", "2020-06-17"],
    ["March 3 to 5", "2020-03-03/2020-03-05", "2021-03-03/2021-03-05"],
    ["this weekend", "2020-06-13/2020-06-14", "2020-06-20/2020-06-21"],
  ])("%j is %s, or %s for a planned event", (words, past, planned) => {
    expect(read(words, WEDNESDAY)?.iso).toBe(past);
    expect(read(words, WEDNESDAY, true)?.iso).toBe(planned);
    expect(read(words)).toBeNull();
  });

  it("counts months from a month's last day", () => {
    expect(read("last month", "2021-03-31")?.iso).toBe("2021-02");
  });

  it("covers both readings of a week on a Sunday", () => {
    expect(read("this week", "2020-06-21")?.iso).toBe("2020-W25/2020-W26");
  });
});

describe("what has no sure date", () => {
  it.each([
    ...[
      "two years later",
      "the next day",
      "that year",
      "June of that year",
      "the previous Friday",
      "the day before June 3",
    ],
    ...["five years", "the past year", "the last week", "aged 40", "Mondays", "every June"],
    ...["9:30 p.m.", "1930 GMT", "2045 (NZST)", "noon", "the morning"],
    ...["01/02/2024", "01-02-2024", "3/4/21", "31 February 2019", "2019-02-31", "1995 to 1990", "16-14 June 2019"],
    ...["the first Monday of June 2019", "Monday, June 16", "next Friday", "next October", "next Wednesday, July 31"],
    ...["fiscal 2019", "the third quarter", "last summer", "the winter of 2006", "around 1960", "44 BC"],
    ...["more than two years ago", "fifty years ago", "65 million years ago", "a few days ago"],
    ...["", "constructor", "1990-".repeat(40)],
  ])("%j is null", (words) => {
    expect(read(words, WEDNESDAY)).toBeNull();
  });
});

describe("any input", () => {
  const days = fc
    .date({ min: new Date("1000-01-01"), max: new Date("2199-12-31"), noInvalidDate: true })
    .map((date) => date.toISOString().slice(0, 10));

  it("reads a day back from its British and American forms", () => {
    const property = fc.property(days, fc.constantFrom("en-GB", "en-US"), (day, locale) => {
      expect(read(new Date(day).toLocaleDateString(locale, { dateStyle: "full", timeZone: "UTC" }))?.iso).toBe(day);
    });
    fc.assert(property, { seed: 1 });
  });

  it("gives null or two real days in order", () => {
    const words = "last next this the of to - June Feb 29 31 0 1999 1990s Monday week weekend year century ago two Q4";
    const phrases = fc.array(fc.constantFrom(...words.split(" ")), { maxLength: 4 }).map((list) => list.join(" "));
    const documentDates = fc.oneof(days, fc.constantFrom("0001-01-01", "9999-12-31"));
    const property = fc.property(phrases, documentDates, fc.boolean(), (phrase, documentDate, future) => {
      const value = read(phrase, documentDate, future);
      if (!value) return;
      for (const day of [value.earliest, value.latest]) expect(new Date(day).toISOString().slice(0, 10)).toBe(day);
      expect(value.earliest <= value.latest).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});
