import { unitOffsets } from "../../text/codePoints.js";
import { inTextOrder, type Span } from "../../text/span.js";

const CONTEXT = 40;

/** Returns a function that quotes spans of a text in brackets, with some words around them, on one line. */
export function excerpter(text: string): (spans: readonly Span[]) => string {
  const unit = unitOffsets(text);
  const head = (words: string): string => words.slice(0, CONTEXT).replace(/\s\S*$|\p{Cs}$/u, "");
  const tail = (words: string): string => words.slice(-CONTEXT).replace(/^\S*\s/, "");
  return (spans) => {
    let [quote, read] = ["", 0];
    for (const span of spans.toSorted(inTextOrder)) {
      const [start, end] = [unit(span.start), unit(span.end)];
      const gap = text.slice(read, start);
      if (start < read) quote += ` / `;
      else if (gap.length <= (quote ? 2 : 1) * CONTEXT) quote += gap;
      else quote += `${quote ? `${head(gap)} ` : ""}… ${tail(gap)}`;
      quote += `[${text.slice(start, end)}]`;
      read = Math.max(read, end);
    }
    const rest = text.slice(read);
    return (quote + (rest.length > CONTEXT ? `${head(rest)} …` : rest)).replace(/[\s\p{Cc}]+/gu, " ").toWellFormed();
  };
}
