import type { Span } from "../../text/span.js";

export interface Word extends Span {
  /** In lower case. */
  readonly text: string;
}

const WORD = /['’]s\b|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*|\S/gu;

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(" "));

export const PREPOSITIONS = wordSet(
  "of in on at to for from with without by about as like near under over between among against into after before during",
);
export const DETERMINERS = wordSet("the a an this that these those another other some any each every no both all");
export const POSSESSIVES = wordSet("my your his her its our their");

/** Words and marks, in order. */
export function wordsIn(text: string, start: number, end: number): Word[] {
  const piece = text.slice(start, end);
  let at = 0;
  return (piece.match(WORD) ?? []).map((word) => {
    at = piece.indexOf(word, at) + word.length;
    return { text: word.toLowerCase().replace("’", "'"), start: start + at - word.length, end: start + at };
  });
}

export function isMark({ text }: Word): boolean {
  return !/^[\p{L}\p{N}]/u.test(text);
}
