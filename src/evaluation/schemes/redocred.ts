import { alignChains } from "../coreference/alignChains.js";
import { labels } from "../corpusDocument.js";
import { relationFacts } from "./facts.js";
import { misfit, type Scheme } from "./scheme.js";

const isProperty = ({ type }: { type: string }): boolean => /^P\d+$/.test(type);

/** DocRED and Re-DocRED label Wikidata properties between entities. */
export const redocred: Scheme = {
  wikidata: true,
  count(tally, { gold, predicted }) {
    if (!labels(gold, "relations") || !gold.relations.every(isProperty)) {
      throw misfit(gold, "redocred", '"relations" whose types are Wikidata properties, such as P26');
    }
    const made = relationFacts(predicted.relations.filter(isProperty), alignChains(predicted.mentions, gold.mentions));
    tally.facts("relations", made, relationFacts(gold.relations));
  },
};
