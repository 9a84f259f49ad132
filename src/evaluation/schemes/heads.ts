import { alignHeads } from "../coreference/alignHeads.js";
import { distinctSpans } from "../coreference/chainsOf.js";
import { countCoreference } from "../coreference/countCoreference.js";
import { spanKey } from "../corpus/spanKey.js";
import { type CorpusMention, labels } from "../corpusDocument.js";
import { linkMistakes } from "../errors/linkMistakes.js";
import { misfit, type Scheme } from "./scheme.js";

/** Entity coreference in a corpus with other mention boundaries, such as GUM, LitBank or OntoNotes. */
export const heads: Scheme = {
  count(tally, pair, { singletons }) {
    if (!labels(pair.gold, "mentions")) throw misfit(pair.gold, "heads", '"mentions"');
    const [made, wanted] = [alignHeads(pair), distinctSpans(pair.gold.mentions)];
    tally.facts("mentions", made.map(spanKey), wanted.map(spanKey));
    countCoreference(tally, "entity_coreference", made, wanted, singletons);
    // Corpora also differ in what they call a mention. On those that both sides have, only the links are judged.
    countCoreference(tally, "shared_mentions", alsoIn(made, wanted), alsoIn(wanted, made), singletons);
  },

  mistakes: (pair) =>
    linkMistakes({ ...pair, predicted: { ...pair.predicted, mentions: alignHeads(pair) } }, "mentions"),
};

function alsoIn(mentions: readonly CorpusMention[], others: readonly CorpusMention[]): CorpusMention[] {
  const spans = new Set(others.map(spanKey));
  return mentions.filter((mention) => spans.has(spanKey(mention)));
}
