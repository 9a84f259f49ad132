import type { Labels } from "../../model/modelFolder.js";
import { type KeptCells, NEGLIGIBLE_SPAN, type Spots } from "../../model/scores.js";
import type { Window } from "../../model/windows.js";
import { contains, inTextOrder, overlap } from "../../text/span.js";
import type { TypeChoice } from "../joint/candidate.js";
import type { Item } from "./item.js";
import type { TokenisedText } from "./tokenisedText.js";

const LEAST_CONFIDENCE = 0.45;
/** A trigger keeps the types whose odds are within this log ratio of its best, and no more than three. */
const TYPES_KEPT = { within: 3, most: 3 };
export const LONGEST_SPAN = 300;
const WORD_CHARACTER = /[\p{L}\p{N}\p{M}]/u;

/**
 * The likeliest spans that start in the kept part of a window. Mentions may nest but not cross, triggers may not
 * overlap, and neither may clash with the `earlier` items, from the window before.
 */
export function spotItems(
  source: TokenisedText,
  window: Window,
  scores: Spots,
  labels: Labels,
  earlier: readonly Item[],
  leastTrigger = LEAST_CONFIDENCE,
): Item[] {
  const candidates = [
    ...(scores.mentions
      ? likelySpans(source, window, scores.mentions, labels.mentions, "mention", LEAST_CONFIDENCE)
      : []),
    ...(scores.triggers ? likelySpans(source, window, scores.triggers, labels.triggers, "trigger", leastTrigger) : []),
  ];
  const reachingIn = earlier.filter((item) => item.lastToken >= window.keepFrom);
  const chosen: Item[] = [];
  for (const candidate of candidates.sort((a, b) => b.confidence - a.confidence)) {
    const clashes = (other: Item): boolean => clash(candidate, other);
    if (!chosen.some(clashes) && !reachingIn.some(clashes)) chosen.push(candidate);
  }
  return chosen.sort((a, b) => inTextOrder(a, b) || a.kind.localeCompare(b.kind));
}

/** The likeliest of the spans that fell short of being mentions, none of which overlap. */
export function faintMentions(source: TokenisedText, window: Window, scores: Spots, labels: Labels): Item[] {
  const spans = likelySpans(source, window, scores.mentions!, labels.mentions, "mention", NEGLIGIBLE_SPAN);
  const chosen: Item[] = [];
  for (const span of spans.sort((a, b) => b.confidence - a.confidence)) {
    if (span.confidence <= LEAST_CONFIDENCE && !chosen.some((other) => overlap(span, other))) chosen.push(span);
  }
  return chosen;
}

export function splitsWord(text: string, at: number): boolean {
  return WORD_CHARACTER.test(text[at - 1] ?? "") && WORD_CHARACTER.test(text[at] ?? "");
}

function clash(a: Item, b: Item): boolean {
  if (a.kind !== b.kind || !overlap(a, b)) return false;
  return a.kind === "trigger" || contains(a, b) === contains(b, a);
}

function likelySpans(
  { text, tokens }: TokenisedText,
  window: Window,
  cells: KeptCells,
  types: readonly string[],
  kind: Item["kind"],
  least: number,
): Item[] {
  const { logits, classes } = cells;
  const spans: Item[] = [];
  for (let cell = 0; cell < cells.count; cell++) {
    const firstToken = window.start + cells.row(cell);
    const lastToken = firstToken + cells.column(cell);
    if (firstToken < window.keepFrom || firstToken >= window.keepTo || lastToken >= window.end) continue;
    const row = cell * classes;
    let best = row + 1;
    for (let at = row + 2; at < row + classes; at++) if (logits[at]! > logits[best]!) best = at;

    let odds = 0;
    for (let at = row + 1; at < row + classes; at++) odds += Math.exp(logits[at]! - logits[row]!);
    const confidence = 1 - 1 / (1 + odds);
    const [start, end] = [tokens.starts[firstToken]!, tokens.ends[lastToken]!];
    if (confidence <= least || end - start > LONGEST_SPAN || splitsWord(text, start) || splitsWord(text, end)) continue;
    const words = text.slice(start, end);
    if (words.includes("\n")) continue;
    const span = { kind, start, end, text: words, type: types[best - row - 1]!, confidence, firstToken, lastToken };
    spans.push(kind === "mention" ? span : { ...span, types: likelyTypes(logits.subarray(row, row + classes), types) });
  }
  return spans;
}

function likelyTypes(logits: Float32Array, types: readonly string[]): TypeChoice[] {
  const least = Math.max(...logits.subarray(1)) - TYPES_KEPT.within;
  return types
    .flatMap((type, k) => (logits[k + 1]! > least ? [{ type, logOdds: logits[k + 1]! - logits[0]! }] : []))
    .sort((a, b) => b.logOdds - a.logOdds)
    .slice(0, TYPES_KEPT.most);
}
