import { describe, expect, it } from "vitest";
import { parseDocumentDate } from "../../src/text/documentDate.js";

describe("parseDocumentDate", () => {
  it.each([
    ["2019-06-14", "2019-06-14"],
    [" 2020-02-29\n", "2020-02-29"],
    ["2019-06-14T23:59:59-11:00", "2019-06-14"],
    ["2019-06-14T00:00:00.000+1400", "2019-06-14"],
    ["2019-06-14T09:30Z", "2019-06-14"],
    ["2019-06-14 09:30:00", "2019-06-14"],
    ["0079-08-24", "0079-08-24"],
  ])("reads %j as the day written", (value, day) => {
    expect(parseDocumentDate(value)).toBe(day);
  });

  it.each([
    "",
    "today",
    "2019",
    "2019-06",
    "2019-6-4",
    "14/06/2019",
    "2019-02-29",
    "2019-13-01",
    "0000-01-01",
    "2019-06-14T25:00",
    "2019-06-14 and later",
  ])("refuses %j with the remedy", (value) => {
    expect(() => parseDocumentDate(value)).toThrow(
      expect.objectContaining({ code: "INVALID_DATE", field: "date", message: expect.stringContaining("YYYY-MM-DD") }),
    );
  });

  it("quotes only the start of a long value", () => {
    expect(() => parseDocumentDate("x".repeat(10_000))).toThrow(/^.{1,200}$/);
  });
});
