import { currencyOf, type Currency } from "./money/currencies.js";
import { isAmountWord, readAmount, timesPowerOfTen } from "./money/readAmount.js";
import { plainWords } from "./plainWords.js";
import type { MoneyValue } from "./values.js";

const HEDGE =
  /^(?:(?:about|around|approximately|approx\.?|roughly|nearly|almost|some|just|only|over|under|above|below|well|exactly|circa|at least|at most|up to|close to|in excess of|upwards of|as (?:much|little) as|(?:no |not )?(?:more|less) than|(?:an? |the )?(?:estimated|additional|extra|further|reported|record|mere|cool|symbolic|whopping|total(?: of)?)|another|the) |~ ?)+/;
const TRAILER =
  / (?:or (?:more|less|so)|in (?:cash|total)|cash|each|apiece|(?:a|an|per) (?:share|year|month|week|day|hour|annum))$/;
// A figure, a sign with the letters that touch it ("us$", "$nz"), or a word. Anything else is a token of its own.
const TOKEN = /\d+(?:[.,'⁄]\d+)*|\p{L}+\p{Sc}|\$\p{L}{1,3}(?!\p{L})|\p{L}+|\S/gu;
const MAX_MARKER_WORDS = 3;

/** The value of a MONEY mention, or null for a range, a vague sum or anything that is not understood whole. */
export function normaliseMoney(words: string): MoneyValue | null {
  const tokens = tokenise(plainWords(words) ?? "");
  const start = tokens.findIndex(isAmountWord);
  const end = tokens.findLastIndex(isAmountWord) + 1;
  if (start < 0) return null;
  const amount = readAmount(tokens.slice(start, end).join(" "));
  const before = currenciesOf(tokens.slice(0, start));
  const after = currenciesOf(tokens.slice(end));
  if (amount === null || !before || !after) return null;

  const markers = [...before, ...after];
  // The article in "a dollar" is a number, and alone it is none.
  if (markers.length === 0 && tokens.join() === "a") return null;
  const exponents = new Set(markers.map((marker) => marker.exponent));
  if (exponents.size > 1) return null;
  const value = timesPowerOfTen(amount, markers[0]?.exponent ?? 0);
  return Number.isFinite(value) ? { amount: value, currency: settle(markers) } : null;
}

function tokenise(plain: string): string[] {
  const phrase = plain
    .toLowerCase()
    .replace(HEDGE, "")
    .replace(TRAILER, "")
    .replace(/(?<![a-z\d])\.(?=\d)/g, "0.")
    .replace(/(?<=[a-z])\.|\.$/g, "")
    // A hyphen between figures makes a range, and one ahead of them a negative sum. The others only join words.
    .replace(/(?<=[a-z\d])-(?=[a-z])|[()]/g, " ")
    .replace(/^an? (?=\p{L}*\p{Sc}|\d)/u, "")
    .replace(/ in (?=\D+$)/, " ");
  return phrase.match(TOKEN) ?? [];
}

/** Reads tokens that are all currency markers, the longest first; null if any is something else. */
function currenciesOf(tokens: readonly string[]): Currency[] | null {
  if (tokens.length === 0) return [];
  for (let length = Math.min(tokens.length, MAX_MARKER_WORDS); length > 0; length--) {
    const currency = currencyOf(tokens.slice(0, length).join(" "));
    if (!currency) continue;
    const rest = currenciesOf(tokens.slice(length));
    return rest && [currency, ...rest];
  }
  return null;
}

function settle(markers: readonly Currency[]): string | null {
  const stated = markers.filter((marker) => !marker.assumed);
  const codes = new Set((stated.length > 0 ? stated : markers).flatMap((marker) => marker.code ?? []));
  const [code, rival] = codes;
  if (code === undefined || rival !== undefined) return null;
  // A sign gives way only to a currency that is written with it: "won $5 million" is not in Korean won.
  return markers.every((marker) => marker.assumed?.test(code) ?? true) ? code : null;
}
