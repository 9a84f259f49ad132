import { groupBy } from "../../text/groupBy.js";
import { inTextOrder, type Span } from "../../text/span.js";
import { spanKey } from "../corpus/spanKey.js";
import type { CorpusMention, CorpusTrigger } from "../corpusDocument.js";

export type Chained = CorpusMention | Pick<CorpusTrigger, "start" | "end" | "event">;

export function chainKey(span: Chained): string {
  return "entity" in span ? span.entity : span.event;
}

/** The chains of mentions or triggers, each in text order. A span that is listed twice stays in its first chain. */
export function chainsOf<T extends Chained>(spans: readonly T[]): T[][] {
  return [...groupBy(distinctSpans(spans), chainKey).values()];
}

export function distinctSpans<T extends Span>(spans: readonly T[]): T[] {
  return [...groupBy(spans, spanKey).values()].map((same) => same[0]!).sort(inTextOrder);
}
