import type { Span } from "./span.js";

export function countCodePoints(text: string): number {
  let count = 0;
  for (let index = 0; index < text.length; count++) index += (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
  return count;
}

/** Returns a function from a code point offset in `text` to its UTF-16 offset. */
export function unitOffsets(text: string): (point: number) => number {
  if (!/[\u{10000}-\u{10ffff}]/u.test(text)) return (point) => point;
  const units = [0];
  for (const character of text) units.push(units.at(-1)! + character.length);
  return (point) => units[point]!;
}

/** Returns a function that cuts spans, counted in code points, out of `text`. */
export function codePointSlicer(text: string): (span: Span) => string {
  const unit = unitOffsets(text);
  return ({ start, end }) => text.slice(unit(start), unit(end));
}
