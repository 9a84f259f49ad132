import type { Tokenizer, Tokens } from "../../model/tokenizer.js";
import { firstIndex } from "../../text/firstIndex.js";
import { listLines } from "../../text/listLines.js";
import type { Span } from "../../text/span.js";

/** A cleaned text with what the stages look up in it. */
export interface TokenisedText {
  readonly text: string;
  readonly tokens: Tokens;
  /** The first token of each sentence. */
  readonly sentenceStarts: readonly number[];
  /** The sentence that holds a token. */
  sentenceOf(token: number): number;
  /** The line of a list or table that holds a character, or -1 in prose. */
  listLineOf(offset: number): number;
}

export async function tokeniseText(
  tokenizer: Tokenizer,
  text: string,
  sentences: readonly Span[],
): Promise<TokenisedText> {
  const tokens = await tokenizer.tokenize(text);
  const sentenceStarts = sentences.map(({ start }) => firstIndex(tokens.ends.length, (k) => tokens.ends[k]! > start));
  const lines = listLines(text);
  return {
    text,
    tokens,
    sentenceStarts,
    sentenceOf: (token) => firstIndex(sentenceStarts.length, (k) => sentenceStarts[k]! > token) - 1,
    listLineOf(offset) {
      const line = firstIndex(lines.length, (k) => lines[k]!.end > offset);
      return (lines[line]?.start ?? Infinity) <= offset ? line : -1;
    },
  };
}
