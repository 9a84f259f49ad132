import { groupBy } from "../../text/groupBy.js";
import type { Span } from "../../text/span.js";

/** English heads stand last, so a shared end says more than a shared start. */
const LIKENESS = { exact: 1, sameEnd: 0.2, sameStart: 0.1 };

/** Returns a function that finds the gold spans with the same start or end as a span, in the gold list's order. */
export function edgeMatcher<T extends Span>(gold: readonly T[]): (span: Span) => { match: T; likeness: number }[] {
  const byStart = groupBy(gold.keys(), (k) => gold[k]!.start);
  const byEnd = groupBy(gold.keys(), (k) => gold[k]!.end);
  return ({ start, end }) =>
    [...new Set([...(byStart.get(start) ?? []), ...(byEnd.get(end) ?? [])])]
      .sort((a, b) => a - b)
      .map((k) => {
        const match = gold[k]!;
        return {
          match,
          likeness: LIKENESS[match.end !== end ? "sameStart" : match.start === start ? "exact" : "sameEnd"],
        };
      });
}
