import { eld } from "eld/extrasmall";
import { proseWords, weightOf, wordsOf } from "./proseWords.js";
import { samplePassages } from "./samplePassages.js";

export interface ForeignLanguage {
  /** Its English name, where the detector is sure of it. */
  readonly name: string | null;
}

/** Frequent English words that are rare in other languages, unlike "in", "is", "was", "of" and "to". */
const ENGLISH_WORDS = new Set(
  `the and that with from this these those they their them there she his him were been has have said says which who whom
  whose what when where would could should not but you your our its it after before about into than then between during
  while because`.split(/\s+/),
);
const ENGLISH_WORD_SHARE = 0.08;
/** How far English must trail the detector's best score. */
const MAX_ENGLISH_SCORE = 0.85;
const MIN_PROSE_WORDS = 3;
const QUOTATION = /["“„«][^"“”„«»]*["”“»]|(?<!\p{L})['‘][^'‘’]*['’](?!\p{L})/gu;
const ADDRESS = /(?<!\S)\S*(?:[@=_\\]|:\/\/|www\.)\S*/g;

interface Reading {
  readonly verdict: "english" | "foreign" | "neither";
  readonly weight: number;
  readonly prose: string;
}

/** The language of a text that is plainly not English; null for English, and wherever there is doubt. */
export function foreignLanguage(text: string): ForeignLanguage | null {
  const readings = samplePassages(text).map(read);
  const foreign = readings.filter((reading) => reading.verdict === "foreign");
  const english = readings.filter((reading) => reading.verdict === "english");
  const plain = total(foreign) > 4 * total(english) && 3 * total(foreign) > total(readings);
  if (!plain || quotedInEnglish(text)) return null;
  return { name: nameOf(foreign) };
}

function read(sample: string): Reading {
  const passage = sample
    .replace(ADDRESS, " ")
    .replace(/(?<=\p{Ll})[-\u00ad]\s*\n\s*(?=\p{Ll})|\p{Cf}/gu, "")
    .normalize("NFKC");
  const words = wordsOf(passage);
  // Ordinary English is settled here, without the detector.
  if (hasEnglishWords(words)) return { verdict: "english", weight: words.length, prose: "" };
  const weight = weightOf(words);
  const proseList = proseWords(passage);
  const prose = proseList.join(" ");
  if (weightOf(proseList) < Math.max(MIN_PROSE_WORDS, weight / 4)) return { verdict: "neither", weight, prose };
  // Names can make English look foreign, and so can a few words without them: both readings must agree.
  return { verdict: looksForeign(prose) && looksForeign(passage) ? "foreign" : "english", weight, prose };
}

function hasEnglishWords(words: readonly string[]): boolean {
  const count = words.filter((word) => ENGLISH_WORDS.has(word.toLowerCase())).length;
  return count > 0 && count >= ENGLISH_WORD_SHARE * words.length;
}

function looksForeign(text: string): boolean {
  const letters = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  // This also covers the scripts that the detector does not know.
  if (letters(/[^\P{L}\p{sc=Latin}]/gu) > letters(/\p{sc=Latin}/gu) / 3) return true;
  const result = eld.detect(text);
  const scores = result.getScores();
  return (scores.en ?? 0) < MAX_ENGLISH_SCORE * (scores[result.language] ?? 0);
}

/** Whether the foreign words are a quotation, however long, in an English frame. */
function quotedInEnglish(text: string): boolean {
  const frame = text.replace(QUOTATION, " ");
  if (frame === text) return false;
  const words = samplePassages(frame).flatMap(wordsOf);
  const lower = words.filter((word) => /^\p{Ll}/u.test(word));
  return hasEnglishWords(words) || eld.detect(lower.join(" ")).language === "en";
}

function nameOf(readings: readonly Reading[]): string | null {
  const codes = readings
    .map(({ prose }) => eld.detect(prose))
    .map((result) => (result.isReliable() ? result.language : ""));
  const code = codes.find((each) => each && 2 * codes.filter((other) => other === each).length > codes.length);
  return code && code !== "en" ? (new Intl.DisplayNames("en", { type: "language" }).of(code) ?? null) : null;
}

function total(readings: readonly Reading[]): number {
  return readings.reduce((sum, reading) => sum + reading.weight, 0);
}
