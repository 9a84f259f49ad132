import { bestOf } from "../../src/text/bestOf.js";
import type { ClaimFragment } from "../api/operations.generated.js";
import { plain } from "../parts/words.js";

/** From one mark to another: to the filler of a role, or to another mention of the same thing. */
export interface Hop {
  readonly from: string;
  readonly to: string;
  readonly kind: "role" | "same";
}

/** How a statement's arguments are reached from the words that state it. */
export interface Way {
  readonly start: string | undefined;
  readonly hops: readonly Hop[];
  /** What is written above a mark. */
  readonly tags: ReadonlyMap<string, { readonly text: string; readonly kind: Hop["kind"] }>;
}

type Argument = ClaimFragment["arguments"][number];

const inStatingSentence = ({ via }: Argument): boolean => via !== "EVENT_COREFERENCE" && via !== "IMPLICIT";

export function wayOf({ arguments: all }: ClaimFragment, otherwise?: string): Way {
  const triggers = all.flatMap(({ eventMention }) => eventMention?.id ?? []);
  const stating = (id: string): number[] => [
    all.filter((one) => one.eventMention?.id === id && inStatingSentence(one)).length,
  ];
  // A relation that no event states leads from its first argument to the others.
  const start = triggers.length > 0 ? bestOf(triggers, stating) : (all[0]?.mention.id ?? otherwise);
  const hops = new Map<string, Hop>();
  const tags = new Map<string, { text: string; kind: Hop["kind"] }>();
  function hop(from: string, to: string, kind: Hop["kind"], tag?: string): void {
    if (from === to) return;
    hops.set(`${from} ${to}`, { from, to, kind });
    if (tag && !tags.has(to)) tags.set(to, { text: tag, kind });
  }
  for (const { mention } of all) {
    const roles = all.filter((one) => one.mention.id === mention.id).map(({ role }) => plain(role));
    tags.set(mention.id, { text: [...new Set(roles)].join(", "), kind: "role" });
  }
  for (const { mention, namingMention, eventMention, via } of all) {
    const trigger = eventMention?.id ?? start!;
    hop(start!, trigger, "same", "same event");
    hop(trigger, mention.id, "role");
    if (via !== "LOCAL") hop(mention.id, namingMention.id, "same", "named here");
  }
  return { start, hops: [...hops.values()], tags };
}
