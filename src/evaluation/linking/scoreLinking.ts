import { groupBy } from "../../text/groupBy.js";
import type { Span } from "../../text/span.js";
import { chainCounts } from "../coreference/chainCounts.js";
import { distinctSpans } from "../coreference/chainsOf.js";
import { type Scores, scoresOf } from "../scoresOf.js";
import { type Counts, Tally } from "../tally.js";
import { type Found, foundMentions, foundTriggers } from "./foundMentions.js";
import type { LinkedDocument } from "./linkCorpus.js";
import { ENTITY_LINKERS, EVENT_LINKERS, type Linker } from "./linkers.js";

export type LinkedLayer = "entities" | "named_entities" | "events";

export interface LinkingReport {
  readonly documents: number;
  readonly singletons: boolean;
  /** How many gold mentions or triggers there are, and how many of them are scored. */
  readonly coverage: Readonly<Record<LinkedLayer, { readonly scored: number; readonly gold: number }>>;
  /** Named `LAYER.LINKER.METRIC`. */
  readonly scores: Scores;
}

/** A mention, with its chain on either side. */
interface Placed {
  readonly id: string;
  readonly document: number;
  readonly made: string;
  readonly wanted: string;
}

/** Scores the product's links and the baselines', all on the same mentions and the same chains within documents. */
export function scoreLinking(documents: readonly LinkedDocument[], singletons = false): LinkingReport {
  const tally = new Tally();
  const count = <Chain extends { key: string }>(
    layer: LinkedLayer,
    list: "mentions" | "triggers",
    found: readonly (readonly Found<Chain>[])[],
    linkers: Readonly<Record<string, Linker<Chain>>>,
  ): LinkingReport["coverage"][LinkedLayer] => {
    for (const [name, linker] of Object.entries(linkers)) {
      const placed = found.flatMap((own, document) =>
        own.map(({ wanted, chain }, k) => {
          const made = JSON.stringify(linker(chain, documents[document]!) ?? [document, chain.key]);
          return { id: `${document} ${k}`, document, made, wanted };
        }),
      );
      const counts = { ...countChains(placed, singletons), cross_document: crossingLinks(placed) };
      for (const [metric, own] of Object.entries(counts)) tally.add(`${layer}.${name}.${metric}`, own);
    }
    const gold = documents.reduce((sum, { gold }) => sum + distinctSpans<Span>(gold[list]).length, 0);
    return { scored: found.flat().length, gold };
  };
  const mentions = documents.map(foundMentions);
  const named = mentions.map((own) => own.filter(({ chain }) => chain.named));
  const { unlinked, same_name, throughline } = ENTITY_LINKERS;
  const coverage = {
    entities: count("entities", "mentions", mentions, ENTITY_LINKERS),
    named_entities: count("named_entities", "mentions", named, { unlinked, same_name, throughline }),
    events: count("events", "triggers", documents.map(foundTriggers), EVENT_LINKERS),
  };
  return { documents: documents.length, singletons, coverage, scores: scoresOf(tally.counts) };
}

function countChains(placed: readonly Placed[], singletons: boolean): ReturnType<typeof chainCounts> {
  const chains = (side: "made" | "wanted"): string[][] =>
    [...groupBy(placed, (one) => one[side]).values()]
      .filter(({ length }) => singletons || length > 1)
      .map((chain) => chain.map(({ id }) => id));
  return chainCounts(chains("made"), chains("wanted"));
}

/** All linked pairs, less those within a document: listing them would be quadratic. */
function crossingLinks(placed: readonly Placed[]): Counts {
  let [right, made, , wanted] = countChains(placed, false).links;
  for (const own of groupBy(placed, ({ document }) => document).values()) {
    const { links } = countChains(own, false);
    [right, made, wanted] = [right - links[0], made - links[1], wanted - links[3]];
  }
  return [right, made, right, wanted];
}
