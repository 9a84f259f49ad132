import { codePointSlicer } from "../../text/codePoints.js";
import { groupBy } from "../../text/groupBy.js";
import { formOf } from "../corpus/formOf.js";
import type { Pair } from "../corpus/pairUp.js";
import { spanKey } from "../corpus/spanKey.js";
import type { CorpusMention } from "../corpusDocument.js";
import { distinctSpans } from "./chainsOf.js";

const AFTER_HEAD =
  /\s(?:of|in|on|at|to|for|from|with|without|by|about|as|like|near|under|over|between|among|against|who|whom|whose|which|that|where|when)\s|\s?[(;:—]|,\s/u;
const LAST_WORD = /^(.*[\p{L}\p{N}])/su;

/**
 * The predicted mentions, each moved to the span of the gold mention that it stands for, if any. One gold mention
 * takes one prediction: with the same span, else with the same head, else a noun phrase with the same start.
 */
export function alignHeads({ gold, predicted }: Pair): CorpusMention[] {
  const slice = codePointSlicer(gold.text);
  const headEnd = (mention: CorpusMention): number => {
    const core = slice(mention)
      .split(AFTER_HEAD, 1)[0]!
      .replace(/\s?['’]s$/, "");
    return mention.start + [...(LAST_WORD.exec(core)?.[1] ?? core)].length;
  };
  // "The man" is "the man sitting there", but "London" is not "London streets".
  const phraseStart = (mention: CorpusMention): number | undefined =>
    formOf(mention, slice(mention)) === "nominal" ? mention.start : undefined;

  const shortestFirst = (mentions: readonly CorpusMention[]): CorpusMention[] =>
    distinctSpans(mentions).sort((a, b) => a.end - a.start - (b.end - b.start));
  const [waiting, free] = [new Set(shortestFirst(predicted.mentions)), new Set(shortestFirst(gold.mentions))];
  const moved: CorpusMention[] = [];
  type Key = (mention: CorpusMention) => string | number | undefined;
  const passes: (readonly [Key, Key])[] = [
    [spanKey, spanKey],
    [headEnd, headEnd],
    [phraseStart, ({ start }) => start],
  ];
  for (const [predictedKey, goldKey] of passes) {
    const candidates = groupBy(free, goldKey);
    for (const mention of waiting) {
      const twin = candidates.get(predictedKey(mention))?.shift();
      if (!twin) continue;
      moved.push({ ...mention, start: twin.start, end: twin.end });
      waiting.delete(mention);
      free.delete(twin);
    }
  }
  return [...moved, ...waiting];
}
