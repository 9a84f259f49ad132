import type { Item } from "./item.js";
import type { TokenisedText } from "./tokenisedText.js";

/** Whole sentences that the linker reads in one table. */
export interface Chunk {
  readonly from: number;
  readonly to: number;
  readonly items: readonly Item[];
}

/** The most that the linker was trained on. A text within these sizes is one chunk. */
export const WHOLE = { tokens: 890, items: 220 };
/** The table is quadratic, so a long text goes in smaller parts, which leave room for memory. */
export const PART = { tokens: 560, items: 72 };

/**
 * The next chunk, from token `from`, or null while too little has been spotted to tell where it ends.
 * `waiting` holds the items from `from` up to the token `spotted`.
 */
export function nextChunk(
  source: TokenisedText,
  from: number,
  spotted: number,
  waiting: readonly Item[],
): Chunk | null {
  const length = source.tokens.ids.length;
  if (from >= length || spotted < Math.min(length, from + WHOLE.tokens)) return null;
  const fits = (size: typeof PART, slack: number): boolean =>
    spotted === length && length - from <= size.tokens * slack && waiting.length <= size.items * slack;
  // A last few sentences would cost a whole memory by themselves.
  if (fits(PART, 1.25) || (from === 0 && fits(WHOLE, 1))) return { from, to: length, items: waiting };

  const limit = Math.max(from + 1, Math.min(from + PART.tokens, waiting[PART.items]?.firstToken ?? length));
  const sentence = source.sentenceOf(limit);
  let to = source.sentenceStarts[sentence]!;
  if (to <= from) {
    // One sentence fills the chunk: it stays whole if it is less than twice the size.
    const end = source.sentenceStarts[sentence + 1] ?? length;
    to = end <= Math.min(from + PART.tokens, waiting[2 * PART.items]?.firstToken ?? length) ? end : limit;
  }
  const items: Item[] = [];
  for (const item of waiting) {
    if (item.firstToken >= to) break;
    items.push(item);
    // A name may run over a full stop that was taken for a sentence's end.
    to = Math.max(to, item.lastToken + 1);
  }
  return { from, to, items };
}
