import { firstIndex } from "../../text/firstIndex.js";
import type { Span } from "../../text/span.js";

/** Gives the RFC 5147 fragment of a span of code points. The RFC counts CRLF as one character, and no byte-order mark. */
export function charFragments(text: string): (span: Span) => string {
  const uncounted: number[] = [];
  let [point, previous] = [0, ""];
  for (const character of text) {
    const endsLine = previous === "\r" && (character === "\n" || character === "\x85");
    if (endsLine || (point === 0 && character === "\ufeff")) uncounted.push(point);
    previous = character;
    point++;
  }
  const position = (offset: number): number => offset - firstIndex(uncounted.length, (k) => uncounted[k]! >= offset);
  return ({ start, end }) => `#char=${position(start)},${position(end)}`;
}
