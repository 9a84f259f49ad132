import type { MarkedSentenceFragment } from "../api/operations.generated.js";
import { entityTypeName, withoutFamily } from "../parts/words.js";

/** A mention or a trigger. */
export interface Mark {
  readonly id: string;
  readonly start: number;
  readonly end: number;
  /** Its chain or its event. */
  readonly group: string;
  /** Null for a trigger. */
  readonly entityType: string | null;
  readonly label: string;
  readonly name?: string;
}

/** A stretch of text under one set of marks, the innermost first. */
export interface Segment {
  readonly text: string;
  readonly marks: readonly Mark[];
  /** The labels of the marks that end with it. */
  readonly ending: string;
}

/** Marks may nest or overlap, so a sentence is cut wherever one begins or ends. Offsets count code points. */
export function segmentsOf({ start, end, text, mentions, eventMentions }: MarkedSentenceFragment): Segment[] {
  const marks: Mark[] = [
    ...eventMentions.map((one) => ({
      ...one,
      group: one.event.id,
      entityType: null,
      label: withoutFamily(one.type),
    })),
    ...mentions.map((one) => ({
      ...one,
      group: one.chain.id,
      entityType: one.type,
      label: entityTypeName(one.type),
      name: one.chain.name,
    })),
  ].sort((a, b) => a.end - a.start - (b.end - b.start));
  const inside = marks.flatMap((mark) => [mark.start, mark.end]).filter((at) => at > start && at < end);
  const cuts = [...new Set([start, ...inside, end])].sort((a, b) => a - b);
  const points = Array.from(text);
  return cuts.slice(1).map((to, k) => {
    const from = cuts[k]!;
    const over = marks.filter((mark) => mark.start <= from && mark.end >= to);
    return {
      text: points
        .slice(from - start, to - start)
        .join("")
        .replace(/\s+/g, " "),
      marks: over,
      ending: over.flatMap((mark) => (mark.end === to ? mark.label : [])).join(", "),
    };
  });
}
