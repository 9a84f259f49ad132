import { codePointSlicer } from "../../text/codePoints.js";
import { type Chained, chainKey, chainsOf, distinctSpans } from "../coreference/chainsOf.js";
import { formOf } from "../corpus/formOf.js";
import type { Pair } from "../corpus/pairUp.js";
import { spanKey } from "../corpus/spanKey.js";
import { excerpter } from "./excerpter.js";
import type { Mistake } from "./mistake.js";

/**
 * The links that MUC counts against a prediction. Where the other side breaks a chain into parts, the first mention
 * of each later part is an anaphor, and its antecedent is the mention before it in the chain.
 */
export function linkMistakes({ gold, predicted }: Pair, list: "mentions" | "triggers"): Mistake[] {
  const [slice, excerpt] = [codePointSlicer(gold.text), excerpter(gold.text)];
  const kindOf = (span: Chained): string =>
    "entity" in span ? formOf(span, slice(span)).replace("nominal", "noun phrase") : "trigger";

  const broken = (
    side: Mistake["side"],
    ours: readonly Chained[],
    theirs: readonly Chained[],
    absent: string,
  ): Mistake[] => {
    const parts = new Map(distinctSpans(theirs).map((span) => [spanKey(span), chainKey(span)]));
    return chainsOf(ours).flatMap((chain) => {
      const seen = new Set<string | undefined>();
      return chain.flatMap((anaphor, k): Mistake[] => {
        const [part, antecedent] = [parts.get(spanKey(anaphor)), chain[k - 1]];
        const linked = part !== undefined && seen.has(part);
        seen.add(part);
        if (linked || !antecedent) return [];
        const bothKnown = part !== undefined && parts.has(spanKey(antecedent));
        return [
          {
            layer: list === "mentions" ? "entity_coreference" : "event_coreference",
            side,
            kind: `${kindOf(anaphor)} to ${kindOf(antecedent)}${bothKnown ? "" : `, ${absent}`}`,
            document: gold.id,
            example: excerpt([antecedent, anaphor]),
          },
        ];
      });
    });
  };
  return [
    ...broken("precision", predicted[list], gold[list], "span not in gold"),
    ...broken("recall", gold[list], predicted[list], "span not found"),
  ];
}
