import { countCoreference } from "../../evaluation/coreference/countCoreference.js";
import { countDocument, reportOf } from "../../evaluation/scoreCorpus.js";
import { Tally } from "../../evaluation/tally.js";
import { isRigidForm } from "../../extraction/resolver/chainSummary.js";
import { groupBy } from "../../text/groupBy.js";
import type { Recording } from "./recordDocument.js";

export interface Corpus {
  readonly foreign: boolean;
  readonly recordings: readonly Recording[];
}

export interface ChainScores {
  /** The mean F1 of MUC, B-cubed and CEAF-e. */
  readonly conll: number;
  /** Mentions whose nearest gold antecedent is far back, and how many of them share its chain. */
  readonly far: number;
  readonly farFound: number;
  /** Gold entities whose name or value is in a chain with another's, beyond the first in each chain. */
  readonly fused: number;
}

/** In tokens: the length of a chunk. */
export const FAR = 440;

/** `chains` holds, for each recording, the chain of each of its mentions. */
export function chainScores({ foreign, recordings }: Corpus, chains: readonly (readonly string[])[]): ChainScores {
  const scores = { far: 0, farFound: 0, fused: 0 };
  const tallies = recordings.map(({ gold, chunks, entities, ...recording }, k) => {
    const own = chains[k]!;
    const labelled = chunks
      .flat()
      .map(({ mention }, place) => ({ mention, entity: entities[place], chain: own[place]! }))
      .filter(({ entity }) => entity !== undefined);
    for (const members of groupBy(labelled, ({ entity }) => entity).values()) {
      members.slice(1).forEach(({ mention, chain }, before) => {
        if (mention.firstToken - members[before]!.mention.lastToken <= FAR) return;
        scores.far++;
        if (chain === members[before]!.chain) scores.farFound++;
      });
    }
    const rigid = labelled.filter(({ mention }) => isRigidForm(mention.form));
    for (const members of groupBy(rigid, ({ chain }) => chain).values())
      scores.fused += new Set(members.map(({ entity }) => entity)).size - 1;

    const mentions = recording.mentions.map((mention, place) => ({ ...mention, entity: own[place]! }));
    if (foreign) return countDocument({ gold, predicted: { ...gold, mentions } }, { scheme: "heads" });
    const tally = new Tally();
    countCoreference(tally, "entity_coreference", mentions, gold.mentions);
    return tally;
  });
  const conll = reportOf(tallies).scores[foreign ? "shared_mentions.conll" : "entity_coreference.conll"]?.f1 ?? 0;
  return { conll, ...scores };
}
