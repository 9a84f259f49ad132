import type { Labels } from "../../model/modelFolder.js";
import type { SpanScores } from "../../model/scores.js";
import type { Window } from "../../model/windows.js";
import { contains, inTextOrder, overlap } from "../../text/span.js";
import type { Item } from "./item.js";
import type { TokenisedText } from "./tokenisedText.js";

const LEAST_CONFIDENCE = 0.45;
const LONGEST_SPAN = 300;
const WORD_CHARACTER = /[\p{L}\p{N}\p{M}]/u;

/**
 * The likeliest spans that start in the kept part of a window. Mentions may nest but not cross, triggers may not
 * overlap, and neither may clash with the `earlier` items, from the window before.
 */
export function spotItems(
  source: TokenisedText,
  window: Window,
  scores: { mentions?: SpanScores; triggers?: SpanScores },
  labels: Labels,
  earlier: readonly Item[],
): Item[] {
  const candidates = [
    ...(scores.mentions ? likelySpans(source, window, scores.mentions, labels.mentions, "mention") : []),
    ...(scores.triggers ? likelySpans(source, window, scores.triggers, labels.triggers, "trigger") : []),
  ];
  const reachingIn = earlier.filter((item) => item.lastToken >= window.keepFrom);
  const chosen: Item[] = [];
  for (const candidate of candidates.sort((a, b) => b.confidence - a.confidence)) {
    const clashes = (other: Item): boolean => clash(candidate, other);
    if (!chosen.some(clashes) && !reachingIn.some(clashes)) chosen.push(candidate);
  }
  return chosen.sort((a, b) => inTextOrder(a, b) || a.kind.localeCompare(b.kind));
}

function clash(a: Item, b: Item): boolean {
  if (a.kind !== b.kind || !overlap(a, b)) return false;
  return a.kind === "trigger" || contains(a, b) === contains(b, a);
}

function likelySpans(
  { text, tokens }: TokenisedText,
  window: Window,
  { data, widths, classes }: SpanScores,
  types: readonly string[],
  kind: Item["kind"],
): Item[] {
  const splitsWord = (at: number): boolean =>
    WORD_CHARACTER.test(text[at - 1] ?? "") && WORD_CHARACTER.test(text[at] ?? "");
  // No span reaches the least confidence unless one of its types comes this near to "no span".
  const leastLead = Math.log(LEAST_CONFIDENCE / (1 - LEAST_CONFIDENCE) / (classes - 1));
  const spans: Item[] = [];
  for (let firstToken = window.keepFrom; firstToken < window.keepTo; firstToken++) {
    for (let width = 0; width < widths && firstToken + width < window.end; width++) {
      const row = ((firstToken - window.start) * widths + width) * classes;
      let best = row + 1;
      for (let at = row + 2; at < row + classes; at++) if (data[at]! > data[best]!) best = at;
      if (data[best]! - data[row]! < leastLead) continue;

      let odds = 0;
      for (let at = row + 1; at < row + classes; at++) odds += Math.exp(data[at]! - data[row]!);
      const confidence = 1 - 1 / (1 + odds);
      const lastToken = firstToken + width;
      const [start, end] = [tokens.starts[firstToken]!, tokens.ends[lastToken]!];
      if (confidence <= LEAST_CONFIDENCE || end - start > LONGEST_SPAN || splitsWord(start) || splitsWord(end))
        continue;
      const words = text.slice(start, end);
      if (words.includes("\n")) continue;
      spans.push({ kind, start, end, text: words, type: types[best - row - 1]!, confidence, firstToken, lastToken });
    }
  }
  return spans;
}
