import { groupBy } from "../../text/groupBy.js";
import { overlap } from "../../text/span.js";
import type { Pair } from "../corpus/pairUp.js";

/** Returns a test of whether any mention of a predicted entity overlaps any of a gold one. */
export function chainsTouch({ gold, predicted }: Pair): (predictedEntity: string, goldEntity: string) => boolean {
  const [made, wanted] = [predicted, gold].map(({ mentions }) => groupBy(mentions, ({ entity }) => entity));
  return (ours, theirs) =>
    (made!.get(ours) ?? []).some((one) => wanted!.get(theirs)?.some((other) => overlap(one, other)));
}
