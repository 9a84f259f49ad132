const ZONE = String.raw`(?:utc|gmt|[ecmp][sd]?t|(?:[abhijks]|ae|ac|aw|ak|nz)[sd]t|[cew]es?t|msk|sgt|hkt|(?:local|eastern|central|pacific)(?: (?:standard|daylight))?(?: time)?)(?: ?[+-]\d\d?(?::\d\d)?)?`;
// In "14 June 2019 UTC" the four figures are the year.
const FOUR_FIGURES = String.raw`(?!19|20)\d{4}|(?<=^|(?:at|about|around|approximately|before|after|day) )\d{4}`;
const CLOCK = String.raw`\d\d?(?:[:.]\d\d){0,2} ?[ap]\.? ?m\b\.?|\d\d?(?::\d\d){1,2}|\d\d? o'clock|(?:${FOUR_FIGURES}|\d\d?\.\d\d)(?= ?\(?(?:${ZONE}|hours|hrs)\b)(?: hours| hrs)?|noon|midday|midnight|dawn|dusk`;
const HEDGE = String.raw`(?:(?:at|about|around|approximately|just|shortly|before|after) )*`;
const CLOCK_TIME = new RegExp(String.raw`${HEDGE}\b(?:${CLOCK})(?: ?\(?${ZONE}\b\)?)*(?: on\b)?`, "g");
const LONE_ZONE = new RegExp(String.raw`\(?\b${ZONE}\b\)?`, "g");
const PART = "(?:morning|afternoon|evening|night)";

const REWRITES: readonly (readonly [RegExp, string])[] = [
  [/(?<=^\d{4}-\d\d-\d\d)t\d\d:[\d:.z+-]+$/, ""],
  // "2015 Monday UTC" is a quarter past eight, not a year.
  [new RegExp(String.raw`^\d{4} (?=[a-z]+day ${ZONE}$)`), ""],
  [/(?<=\d)\.(?= )|,(?!\d{3}\b)/g, " "],
  [/ +/g, " "],
  [CLOCK_TIME, " "],
  [LONE_ZONE, " "],
  [/\blast night\b/, "yesterday"],
  [new RegExp(String.raw`\b(?:tonight|this ${PART})\b`), "today"],
  [
    new RegExp(
      String.raw`\b(?:in )?(?:the )?(?:(?:early|late|mid)[ -])?(?:${PART}|(?:early|morning) hours) (?:of|on)\b`,
    ),
    " ",
  ],
  [new RegExp(String.raw`(?<=day|tomorrow) (?:(?:at|in the) )?${PART}\b`), " "],
  [/\(\s*\)/g, " "],
  [/ +/g, " "],
];

/** Drops clock times, zones, parts of the day and commas from a lower-case mention: no value is finer than a day. */
export function withoutTimeOfDay(phrase: string): string {
  return REWRITES.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), phrase).trim();
}
