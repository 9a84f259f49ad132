import { describe, expect, it } from "vitest";
import { readStatedDate } from "../../src/formats/readStatedDate.js";

describe("readStatedDate", () => {
  it.each([
    "2019-06-14",
    "2019-6-14",
    "2019/06/14",
    "20190614",
    "2019-06-14T23:30:00.000-08:00",
    "2019-06-14 00:10:00 +0200",
    "2019-06-14 09:30:00+00",
    "2019-06-14 09:30:00 UTC",
    "14/06/2019",
    "14.6.2019 09:30",
    "6/14/2019 9:30:00 PM",
    "14-Jun-2019",
    "June 14th, 2019 at 9:30 a.m.",
    "Fri, 14 Jun 2019 23:30:00 -0800",
    "Fri Jun 14 09:30:00 +0000 2019",
    "1560504600",
    "1560504600000",
  ])("reads %j", (value) => {
    expect(readStatedDate(value)).toBe("2019-06-14");
  });

  it("follows the order given, and holds to it", () => {
    expect(readStatedDate("01/02/2024", "dmy")).toBe("2024-02-01");
    expect(readStatedDate("01/02/2024", "mdy")).toBe("2024-01-02");
    expect(() => readStatedDate("25/12/2024", "mdy")).toThrow(/in the order mdy/);
  });

  it.each([
    ["01/02/2024", /may be 2024-02-01 or 2024-01-02. Give the date order/],
    ["14/06/19", /century/],
    ["14-Jun-19", /century/],
    ["2019-02-29", /not a day of the calendar/],
    ["June 2019", /does not name one day/],
    ["43630", /does not name one day/],
    ["yesterday", /does not name one day/],
  ])("refuses %j", (value, cause) => {
    expect(() => readStatedDate(value)).toThrow(cause);
  });
});
