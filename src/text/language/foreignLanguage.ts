import { eld } from "eld/extrasmall";
import { endsSentence, proseWords, weightOf, wordsOf } from "./proseWords.js";
import { samplePassages } from "./samplePassages.js";

export interface ForeignLanguage {
  /** Its English name, where the detector knows it. */
  readonly name: string | null;
}

/** Frequent English words that are rare in other languages, unlike "in", "is", "was", "of" and "to". */
const ENGLISH_WORDS = new Set(
  `the and that with from this these those they their them there she his him were been has have said says which who whom
  whose what when where would could should not but you your our its it after before about into than then between during
  while because`.split(/\s+/),
);
const ENGLISH_WORD_SHARE = 0.08;
const ENGLISH_SCORE_LIMITS = { passage: 0.85, fewWords: 0.6, prose: 0.9 };
const HIGH_SCORE = 0.75;
const FEW_WORDS = 7;
const MIN_PROSE_WORDS = 3;
const MAX_HEADLINE_WORDS = 14;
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
  // A headline has too few words, and too few of the common ones, for the detector to be trusted.
  const unaccented = !/[^ -~’]/.test(prose);
  if (unaccented && words.length <= MAX_HEADLINE_WORDS && !endsSentence(passage)) {
    return { verdict: "neither", weight, prose };
  }
  const limit = unaccented && words.length <= FEW_WORDS ? ENGLISH_SCORE_LIMITS.fewWords : ENGLISH_SCORE_LIMITS.passage;
  // Names can make English look foreign, and so can a few words without them: both readings must agree.
  const foreign = englishScore(passage) < limit && englishScore(prose) < ENGLISH_SCORE_LIMITS.prose;
  return { verdict: foreign ? "foreign" : "english", weight, prose };
}

function hasEnglishWords(words: readonly string[]): boolean {
  const count = words.filter((word) => ENGLISH_WORDS.has(word.toLowerCase())).length;
  return count > 0 && count >= ENGLISH_WORD_SHARE * words.length;
}

/** The detector's score for English as a share of its best score. */
function englishScore(text: string): number {
  const letters = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  // This also covers the scripts that the detector does not know.
  if (letters(/[^\P{L}\p{sc=Latin}]/gu) > letters(/\p{sc=Latin}/gu) / 2) return 0;
  const result = eld.detect(text);
  const scores = result.getScores();
  const best = scores[result.language];
  return best ? (scores.en ?? 0) / best : 1;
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
  const codes = readings.map(({ prose }) => {
    const result = eld.detect(prose);
    // Kindred languages, such as Russian and Bulgarian, score too closely to be "reliable" even when both score high.
    return result.isReliable() || (result.getScores()[result.language] ?? 0) > HIGH_SCORE ? result.language : "";
  });
  const code = codes.find((each) => each && 2 * codes.filter((other) => other === each).length > codes.length);
  return code && code !== "en" ? (new Intl.DisplayNames("en", { type: "language" }).of(code) ?? null) : null;
}

function total(readings: readonly Reading[]): number {
  return readings.reduce((sum, reading) => sum + reading.weight, 0);
}
