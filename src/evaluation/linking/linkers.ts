import type { EntityChain, Event } from "../../extraction/documentGraph.js";
import { bestOf } from "../../text/bestOf.js";
import { groupBy } from "../../text/groupBy.js";
import type { LinkedDocument } from "./linkCorpus.js";

/** Joins the chains to which it gives the same label. One that gets none stays as it is. */
export type Linker<Chain> = (chain: Chain, document: LinkedDocument) => string | null | undefined;

export const ENTITY_LINKERS = {
  unlinked: () => null,
  same_name: ({ name, named }) => (named ? name.toLowerCase() : null),
  same_words: ({ name }) => name.toLowerCase(),
  throughline: ({ key }, { entityIds }) => entityIds.get(key),
} satisfies Record<string, Linker<EntityChain>>;

export const EVENT_LINKERS: Readonly<Record<string, Linker<Event>>> = {
  unlinked: () => null,
  same_trigger: commonestTrigger,
  throughline: ({ key }, { groupIds }) => groupIds.get(key),
};

function commonestTrigger({ key }: Event, { graph }: LinkedDocument): string {
  const words = graph.eventMentions.flatMap(({ event, text }) => (event === key ? [text.toLowerCase()] : []));
  return bestOf([...groupBy(words, (word) => word)], ([, uses]) => [uses.length])[0];
}
