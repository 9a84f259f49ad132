const UNITS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

/** The value of a whole number below 100 in lower-case words: "seven", "forty-two", "forty two". */
export function numberBelowHundred(words: string): number | null {
  const [first = "", second, ...rest] = words.split(/[ -]/);
  if (second === undefined && UNITS.includes(first)) return UNITS.indexOf(first);
  if (!TENS.includes(first) || rest.length > 0) return null;
  const tens = 20 + 10 * TENS.indexOf(first);
  if (second === undefined) return tens;
  const units = UNITS.indexOf(second);
  return units >= 1 && units <= 9 ? tens + units : null;
}
