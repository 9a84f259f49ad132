import type { Item } from "./item.js";
import type { TokenisedText } from "./tokenisedText.js";

/** Whole sentences that the linker reads in one table. */
export interface Chunk {
  readonly from: number;
  readonly to: number;
  readonly items: readonly Item[];
}

// The table is quadratic in items, and larger chunks read no better. With memory and a stretch, a chunk stays within
// the 890 tokens and 220 items that the linker was trained on.
const TOKENS = 440;
const ITEMS = 64;
/** How far a chunk may grow to take in the end of its sentence or of the text, which would cost a memory of its own. */
const STRETCH = 1.5;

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
  if (from >= length || spotted < Math.min(length, from + 2 * TOKENS)) return null;
  const limit = (stretch: number): number =>
    Math.min(from + TOKENS * stretch, waiting[ITEMS * stretch]?.firstToken ?? length);
  if (limit(STRETCH) === length) return { from, to: length, items: waiting };

  const sentence = source.sentenceOf(limit(1));
  let to = source.sentenceStarts[sentence]!;
  if (to <= from) {
    const end = source.sentenceStarts[sentence + 1] ?? length;
    to = end <= limit(STRETCH) ? end : Math.max(from + 1, limit(1));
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
