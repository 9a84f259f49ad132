import type { Span } from "./span.js";

const LONGEST_ENTRY = 120;
const MOST_RUNNING_WORDS = 2;

/** The lines of a cleaned text that are entries of a list or rows of a table: names and numbers, not statements. */
export function listLines(text: string): Span[] {
  const lines = [...text.matchAll(/.+/g)];
  const isEntry = lines.map(({ 0: line }) => {
    const runningWords = line.length > LONGEST_ENTRY ? Infinity : (line.match(/(?:^| )\p{Ll}/gu)?.length ?? 0);
    return /[.!?]["'”’]?$/.test(line)
      ? runningWords === 0 && line.split(" ").length <= 4
      : runningWords <= MOST_RUNNING_WORDS;
  });
  return lines
    .filter((_, k) => isEntry[k] && (isEntry[k - 1] || isEntry[k + 1]))
    .map(({ 0: line, index }) => ({ start: index, end: index + line.length }));
}
