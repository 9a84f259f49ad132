import { numberBelowHundred } from "../numberWords.js";

/** Powers of ten. */
const SCALES = new Map(
  Object.entries({
    2: "hundred",
    3: "thousand k",
    5: "lakh lakhs lac lacs",
    6: "million millions m mn mm mln mil mio",
    7: "crore crores cr",
    9: "billion billions b bn bln bil",
    12: "trillion trillions tn trn",
  }).flatMap(([power, words]) => words.split(" ").map((word) => [word, Number(power)] as const)),
);
const FRACTIONS: readonly (readonly [RegExp, string])[] = [
  [/^(?:a |one )?half (?:of )?(?:a )?/, "0.5 "],
  [/^(?:a |one )?quarter (?:of )?(?:a )?/, "0.25 "],
  [/^three quarters of a /, "0.75 "],
  [/^a (?=hundred|thousand|lakh|million|crore|billion|trillion)|^a$/, "one "],
];
const ADDED_FRACTIONS = new Map([
  ["and a half", 0.5],
  ["1⁄2", 0.5],
  ["and a quarter", 0.25],
  ["1⁄4", 0.25],
  ["3⁄4", 0.75],
]);

/** Shifts the decimal point in the written number, since 33.2 * 1e6 is not 33,200,000 in floating point. */
export function timesPowerOfTen(value: number, power: number): number {
  const [digits, exponent] = value.toExponential().split("e");
  return Number(`${digits}e${Number(exponent) + power}`);
}

export function isAmountWord(word: string): boolean {
  return /^\d|^(?:a|half|quarters?)$/.test(word) || SCALES.has(word) || numberBelowHundred(word) !== null;
}

/** The value of lower-case words such as "1.2 bn", "two hundred and fifty thousand" or "half a million". */
export function readAmount(phrase: string): number | null {
  const plain = FRACTIONS.reduce((text, [pattern, figure]) => text.replace(pattern, figure), phrase);
  return scaled(plain.trim().split(" "));
}

/** Splits at the largest scale word: what stands before it is multiplied, and what follows is added. */
function scaled(words: readonly string[]): number | null {
  const powers = words.map((word) => SCALES.get(word) ?? 0);
  const power = Math.max(0, ...powers);
  if (power === 0) return unscaled(words.join(" "));
  const at = powers.indexOf(power);
  const count = scaled(words.slice(0, at));
  const rest = words.slice(at + 1);
  if (count === null) return null;
  const fraction = ADDED_FRACTIONS.get(rest.join(" "));
  if (rest.length === 0 || fraction) return timesPowerOfTen(count + (fraction ?? 0), power);
  const remainder = /^\d/.test(words[0] ?? "") ? null : scaled(rest[0] === "and" ? rest.slice(1) : rest);
  return remainder !== null && remainder < 10 ** power ? timesPowerOfTen(count, power) + remainder : null;
}

function unscaled(phrase: string): number | null {
  for (const [words, fraction] of ADDED_FRACTIONS) {
    if (!phrase.endsWith(` ${words}`)) continue;
    const whole = unscaled(phrase.slice(0, -words.length - 1));
    return whole === null ? null : whole + fraction;
  }
  // English and Indian grouping, or spaces and apostrophes between thousands.
  if (/^(?:\d+|[1-9]\d{0,2}(?:(?:,\d\d)*,\d{3}|(?:[, ']\d{3})+))(?:\.\d+)?$/.test(phrase)) {
    return Number(phrase.replace(/[, ']/g, ""));
  }
  // Continental figures, where they cannot be English ones.
  if (/^(?:\d+|\d{1,3}(?:[. ]\d{3})+),\d\d?$|^\d{1,3}(?:\.\d{3}){2,}$/.test(phrase)) {
    return Number(phrase.replace(/[. ]/g, "").replace(",", "."));
  }
  return numberBelowHundred(phrase);
}
