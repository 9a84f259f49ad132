import { numberBelowHundred } from "../numberWords.js";

/** What a phrase such as "Monday 3 March" states. */
export interface DateParts {
  year?: number;
  month?: number;
  day?: number;
  /** 0 for Monday. */
  weekday?: number;
}

const MONTHS = "january february march april may june july august september october november december".split(" ");
const WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split(" ");
const ORDINALS =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);
const FIXED_DAYS: readonly (readonly [RegExp, string])[] = [
  [/^christmas eve\b/, "december 24"],
  [/^christmas day\b/, "december 25"],
  [/^boxing day\b/, "december 26"],
  [/^new year'?s day\b/, "january 1"],
  [/^new year'?s eve\b/, "december 31"],
];

/** "3", "3rd", "third" or "twenty-first" as a number. */
export function ordinal(word: string): number | null {
  if (/^\d\d?(?:st|nd|rd|th)?$/.test(word)) return parseInt(word, 10);
  if (word === "thirtieth") return 30;
  const [, tens, units = word] = /^(twenty|thirty)[- ](.+)$/.exec(word) ?? [];
  const index = ORDINALS.indexOf(units);
  return index < 0 ? null : index + 1 + (numberBelowHundred(tens ?? "") ?? 0);
}

/** Reads a phrase made only of a weekday, a day, a month and a year, each at most once. */
export function dateParts(phrase: string): DateParts | null {
  const words = FIXED_DAYS.reduce((text, [name, day]) => text.replace(name, day), phrase)
    .replace(/\b(twenty|thirty) /, "$1-")
    .split(/[ .,()]+/)
    .filter((word) => !["", "the", "of", "in"].includes(word));
  const parts: DateParts = {};
  for (const word of words) {
    const part = readPart(word, parts);
    if (!part || parts[part[0]] !== undefined) return null;
    // "The first Monday of June" is not June 1.
    if (part[0] === "weekday" && parts.day !== undefined && parts.month === undefined) return null;
    parts[part[0]] = part[1];
  }
  return words.length > 0 ? parts : null;
}

function readPart(word: string, before: DateParts): [keyof DateParts, number] | null {
  // A number of three digits is a year only beside a month.
  if (/^(?:1\d|2[01])\d\d$/.test(word) || (/^[1-9]\d\d$/.test(word) && before.month !== undefined)) {
    return ["year", Number(word)];
  }
  const abbreviated = (name: string): boolean => word.length >= 3 && name.startsWith(word);
  const month = MONTHS.findIndex(abbreviated);
  if (month >= 0) return ["month", month + 1];
  const weekday = WEEKDAYS.findIndex(abbreviated);
  if (weekday >= 0) return ["weekday", weekday];
  const day = ordinal(word);
  return day !== null && day >= 1 && day <= 31 ? ["day", day] : null;
}
