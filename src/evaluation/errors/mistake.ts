import { groupBy } from "../../text/groupBy.js";
import type { CorpusDocument } from "../corpusDocument.js";

export interface Mistake {
  readonly layer: "entity_coreference" | "event_coreference" | "nary";
  /** Whether the prediction has something that it should not, or lacks something. */
  readonly side: "precision" | "recall";
  readonly kind: string;
  readonly document: CorpusDocument["id"];
  readonly example: string;
}

export interface MistakeKind extends Pick<Mistake, "layer" | "side" | "kind"> {
  readonly count: number;
  readonly examples: readonly Pick<Mistake, "document" | "example">[];
}

/** Counts mistakes by kind, the commonest first within a layer and side. */
export function mistakeKinds(mistakes: readonly Mistake[], examples: number): MistakeKind[] {
  return [...groupBy(mistakes, ({ layer, side, kind }) => `${layer} ${side} ${kind}`).values()]
    .map((same) => {
      const { layer, side, kind } = same[0]!;
      // Evenly spaced, since the first few would all come from one document.
      const length = Math.min(examples, same.length);
      const chosen = Array.from({ length }, (_, k) => same[Math.floor((k * same.length) / length)]!);
      return {
        layer,
        side,
        kind,
        count: same.length,
        examples: chosen.map(({ document, example }) => ({ document, example })),
      };
    })
    .sort((a, b) => a.layer.localeCompare(b.layer, "en") || a.side.localeCompare(b.side, "en") || b.count - a.count);
}
