import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { normaliseMoney } from "../../src/text/normaliseMoney.js";

describe("normaliseMoney", () => {
  it.each([
    ["$40 million", 40_000_000, "USD"],
    ["$33.2 million", 33_200_000, "USD"],
    ["$4.35-million", 4_350_000, "USD"],
    ["about $3 billion", 3e9, "USD"],
    ["a $7m", 7e6, "USD"],
    ["$.50", 0.5, "USD"],
    ["$12.50 per share", 12.5, "USD"],
    ["$1½ million", 1_500_000, "USD"],
    ["US$1.2bn", 1.2e9, "USD"],
    ["U.S. $8\nmillion", 8e6, "USD"],
    ["USD 40,000,000", 40_000_000, "USD"],
    ["USD$9k", 9000, "USD"],
    ["€3.5m", 3_500_000, "EUR"],
    ["€1.234.567,89", 1_234_567.89, "EUR"],
    ["40 million euros", 40_000_000, "EUR"],
    ["£500,000", 500_000, "GBP"],
    ["STG£2bn", 2e9, "GBP"],
    ["57p", 0.57, "GBP"],
    ["half a million pounds", 500_000, "GBP"],
    ["3 million pounds sterling", 3e6, "GBP"],
    ["3 million Egyptian pounds", 3e6, "EGP"],
    ["A$20", 20, "AUD"],
    ["$A20,000", 20_000, "AUD"],
    ["C$6 million", 6e6, "CAD"],
    ["$6 million (Canadian)", 6e6, "CAD"],
    ["HK$1.1 trillion", 1.1e12, "HKD"],
    ["NOK 2 400 000", 2_400_000, "NOK"],
    ["₹1,50,000", 150_000, "INR"],
    ["₹2 lakh crore", 2e12, "INR"],
    ["a dollar", 1, "USD"],
    ["two million dollars", 2e6, "USD"],
    ["two hundred and fifty-five thousand dollars", 255_000, "USD"],
    ["two and a half million Swiss francs", 2_500_000, "CHF"],
    ["a quarter of a million yen", 250_000, "JPY"],
    ["Rs 5 crore", 50_000_000, null],
    ["50 cents", 0.5, null],
    ["700 pesos", 700, null],
    ["¥300", 300, null],
    ["T$4 billion", 4e9, null],
    ["$90 pesos", 90, null],
    ["won $5 million", 5e6, null],
    ["14 million", 14e6, null],
  ])("%j is %d %s", (words, amount, currency) => {
    expect(normaliseMoney(words)).toEqual({ amount, currency });
  });

  it.each([
    ...["$5-10 million", "$5 million to $6 million", "between $5 and $10", "two or three dollars", "five-six dollars"],
    ...["millions of dollars", "several million euros", "a few hundred pounds", "a multi-million dollar"],
    ...["the money", "$", "a", "", "-$5", "5%", "40 million shares", "$1,23,4", "$5 (€4)", `$${"9".repeat(400)}`],
  ])("%j is null", (words) => {
    expect(normaliseMoney(words)).toBeNull();
  });

  it("scales without floating-point noise", () => {
    const property = fc.property(fc.integer({ min: 1, max: 999_999 }), (thousands) => {
      expect(normaliseMoney(`$${(thousands / 1000).toFixed(3)} million`)?.amount).toBe(thousands * 1000);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
