import { firstIndex } from "../../text/firstIndex.js";
import { nameWords } from "../../text/names.js";
import type { TokenisedText } from "../reading/tokenisedText.js";
import { type Agreement, agreementOf } from "./agreement.js";
import { renames } from "./chainNames.js";
import { hashWord } from "./featureHash.js";
import { governorOf, headOf } from "./headAndGovernor.js";
import type { Quotation } from "./quotations.js";
import type { Mention } from "./resolver.js";
import { type ValueRange, valueRangeOf } from "./valueRange.js";
import { DETERMINERS, isMark, POSSESSIVES, PREPOSITIONS, type Word, wordsIn } from "./words.js";

/** What the features ask of one mention, worked out once. Words and labels are hashed. */
export interface Profile extends Agreement {
  readonly mention: Mention;
  /** Its place among the text's mentions. */
  readonly place: number;
  readonly sentence: number;
  readonly listed: boolean;
  /** Whether the text gives it as another name of something. */
  readonly renaming: boolean;
  /** Whether it says that it is someone new: "a second man". After a comma it may be in apposition. */
  readonly another: boolean;
  readonly quotation: Quotation | undefined;
  readonly form: number;
  /** The form, with definite, indefinite and bare noun phrases apart, and each pronoun apart. */
  readonly fineForm: number;
  readonly type: number;
  readonly head: number;
  readonly first: number;
  readonly last: number;
  readonly previous: number;
  readonly next: number;
  /** The words without determiners, titles and legal suffixes, and all of them as one. */
  readonly words: readonly string[];
  readonly phrase: number;
  readonly modifiers: readonly string[];
  readonly figures: readonly string[];
  readonly range: ValueRange | undefined;
  readonly headTokens: readonly number[];
  readonly governorTokens: readonly number[];
}

/** The characters on each side of a mention in which its neighbours and governor are sought. */
const CONTEXT = 48;

export function profileOf(
  source: TokenisedText,
  mention: Mention,
  place: number,
  quotation: Quotation | undefined,
): Profile {
  const { text, tokens, sentenceStarts } = source;
  const { start, end, form } = mention;
  const sentence = source.sentenceOf(mention.firstToken);
  const from = tokens.starts[sentenceStarts[sentence] ?? 0]!;
  const to = tokens.starts[sentenceStarts[sentence + 1] ?? -1] ?? text.length;
  const own = wordsIn(text, start, end);
  const before = wordsIn(text, Math.max(from, start - CONTEXT), start);
  const after = wordsIn(text, end, Math.min(to, end + CONTEXT));
  const head = headOf(own, form === "NAME");
  const agreement = agreementOf(mention, head, before);
  const words = form === "NAME" ? nameWords(mention.text) : own.filter(isTelling).map((word) => word.text);
  const hash = (word: Word | undefined): number => hashWord(word?.text ?? "");
  return {
    pronoun: agreement.pronoun,
    gender: agreement.gender,
    number: agreement.number,
    mention,
    place,
    sentence,
    listed: form !== "PRONOUN" && source.listLineOf(start) >= 0,
    renaming: form === "NAME" && renames(text, mention),
    another:
      form === "NOMINAL" &&
      /^(?:another|a (?:second|third|different)) /i.test(mention.text) &&
      before.at(-1)?.text !== ",",
    quotation,
    form: hashWord(form),
    fineForm: hashWord(`${form} ${form === "NOMINAL" ? determination(own) : agreement.pronoun}`),
    type: hashWord(mention.type),
    head: hash(head),
    first: hash(own[0]),
    last: hash(own.at(-1)),
    previous: hash(before.at(-1)),
    next: hash(after[0]),
    words,
    phrase: words.length > 0 ? hashWord(words.join(" ")) : hash(head),
    modifiers: words.filter((word) => word !== head.text),
    figures: mention.text.match(/\d+(?:[.,]\d+)*/g) ?? [],
    range: valueRangeOf(mention),
    headTokens: tokensOf(source, head),
    governorTokens: tokensOf(source, governorOf(head, before, after)),
  };
}

function isTelling(word: Word): boolean {
  return !isMark(word) && ![DETERMINERS, POSSESSIVES, PREPOSITIONS].some((words) => words.has(word.text));
}

function determination(words: readonly Word[]): string {
  const first = words[0]!.text;
  if (POSSESSIVES.has(first) || words.some(({ text }) => text === "'s")) return "possessed";
  if (/^th(?:e|is|at|ese|ose)$/.test(first)) return "definite";
  return DETERMINERS.has(first) ? "indefinite" : "bare";
}

function tokensOf({ tokens: { ids, starts, ends } }: TokenisedText, word: Word | undefined): number[] {
  if (!word) return [];
  return ids.slice(
    firstIndex(ids.length, (k) => ends[k]! > word.start),
    firstIndex(ids.length, (k) => starts[k]! >= word.end),
  );
}
