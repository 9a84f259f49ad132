import { firstIndex } from "../../text/firstIndex.js";
import { contains, inTextOrder, overlap } from "../../text/span.js";
import type { Item } from "../reading/item.js";
import type { ReadMention } from "../reading/reading.js";
import { LONGEST_SPAN } from "../reading/spotItems.js";
import type { TokenisedText } from "../reading/tokenisedText.js";

export interface PossibleFiller extends Item {
  /** Absent where the spotter doubted it. It then becomes a mention only by filling a role. */
  readonly read?: ReadMention;
}

/** A text's mentions in order, with the faint spans that are no variant of one. */
export function possibleFillers(
  source: TokenisedText,
  mentions: readonly ReadMention[],
  faint: readonly Item[],
): PossibleFiller[] {
  const { tokens } = source;
  const tokenAt = (offset: number): number => firstIndex(tokens.ends.length, (k) => tokens.ends[k]! > offset);
  const found = mentions
    .map((read) => ({ ...read, read, firstToken: tokenAt(read.start), lastToken: tokenAt(read.end - 1) }))
    .sort(inTextOrder);
  const isNew = (span: Item): boolean => {
    const [from, to] = [span.start - LONGEST_SPAN, span.end].map((at) =>
      firstIndex(found.length, (k) => found[k]!.start >= at),
    );
    // "[[its] painkiller]" holds a mention, and has another head.
    return found.slice(from, to).every((one) => !overlap(span, one) || (contains(span, one) && one.end < span.end));
  };
  const others = faint.filter(
    (span) => source.sentenceOf(span.firstToken) === source.sentenceOf(span.lastToken) && isNew(span),
  );
  return [...found, ...others].sort(inTextOrder);
}
