import type { CorpusMention } from "../corpusDocument.js";

const PRONOUN =
  /^(?:i|me|my|mine|we|us|ours?|you|yours?|he|him|his|she|hers?|its?|they|them|theirs?|(?:my|your|him|her|it|our|them)sel(?:f|ves)|this|that|these|those|thou|thee|thy)$/i;
const CAPITALISED = /^(?!(?:An?|The|This|That|These|Those|My|Our|Your|His|Her|Its|Their) \P{Lu}*$)(?:the )?\p{Lu}/u;

/** A mention's form as labelled or, in a corpus without forms, as guessed from its words. */
export function formOf({ form }: CorpusMention, words: string): string {
  if (form) return form;
  if (PRONOUN.test(words) && words !== "US" && words !== "IT") return "pronoun";
  return CAPITALISED.test(words) && /\p{Lu}\S*$/u.test(words) ? "name" : "nominal";
}
