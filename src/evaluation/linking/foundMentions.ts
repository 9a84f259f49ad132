import type { EntityChain, Event } from "../../extraction/documentGraph.js";
import { overlap } from "../../text/span.js";
import { alignHeads } from "../coreference/alignHeads.js";
import { distinctSpans } from "../coreference/chainsOf.js";
import { spanKey } from "../corpus/spanKey.js";
import { labels, toCorpusDocument } from "../corpusDocument.js";
import type { ReadDocument } from "./linkCorpus.js";

/** A gold mention or trigger that the model found. */
export interface Found<Chain> {
  /** The key of its gold chain. */
  readonly wanted: string;
  /** The model's chain, within the document. */
  readonly chain: Chain;
}

export function foundMentions({ gold, graph }: ReadDocument): Found<EntityChain>[] {
  const chains = new Map(graph.entityChains.map((chain) => [chain.key, chain]));
  const aligned = alignHeads({ gold, predicted: toCorpusDocument(gold.id, gold.text, graph) });
  const twins = new Map(aligned.map((mention) => [spanKey(mention), mention]));
  return distinctSpans(gold.mentions).flatMap((mention) => {
    const twin = twins.get(spanKey(mention));
    return twin ? [{ wanted: mention.entity, chain: chains.get(twin.entity)! }] : [];
  });
}

/** A predicted trigger stands for the first gold one that it overlaps. */
export function foundTriggers({ gold, graph }: ReadDocument): Found<Event>[] {
  if (!labels(gold, "triggers.event")) return [];
  const events = new Map(graph.events.map((event) => [event.key, event]));
  const free = new Set(graph.eventMentions);
  return distinctSpans(gold.triggers).flatMap((trigger) => {
    const twin = graph.eventMentions.find((one) => overlap(one, trigger) && free.delete(one));
    return twin ? [{ wanted: trigger.event, chain: events.get(twin.event)! }] : [];
  });
}
