import { groupBy } from "../../text/groupBy.js";
import { alignChains } from "../coreference/alignChains.js";
import { countCoreference } from "../coreference/countCoreference.js";
import type { Pair } from "../corpus/pairUp.js";
import { spanKey } from "../corpus/spanKey.js";
import { type CorpusDocument, type CorpusTrigger, labels } from "../corpusDocument.js";
import { linkMistakes } from "../errors/linkMistakes.js";
import { relationMistakes } from "../errors/relationMistakes.js";
import { countNary } from "../nary/countNary.js";
import { hasGoldGraph } from "../nary/goldGraph.js";
import type { Tally } from "../tally.js";
import { crossSentence } from "./crossSentence.js";
import { argumentFacts, relationFacts } from "./facts.js";
import type { Scheme } from "./scheme.js";

/** Exact spans and the same names for types, on each layer that the gold document labels. */
export const core: Scheme = {
  count(tally, pair, { singletons, nary = true, ontology }) {
    const { gold, predicted } = pair;
    if (labels(gold, "mentions")) {
      const typed = labels(gold, "mentions.type");
      const facts = ({ mentions }: CorpusDocument): string[] =>
        mentions.map((one) => `${spanKey(one)} ${typed && one.type}`);
      tally.facts("mentions", facts(predicted), facts(gold));
      countCoreference(tally, "entity_coreference", predicted.mentions, gold.mentions, singletons);
    }
    if (labels(gold, "triggers")) countTriggers(tally, pair);
    if (labels(gold, "triggers", "triggers.event")) {
      countCoreference(tally, "event_coreference", predicted.triggers, gold.triggers, singletons);
    }
    countLinks(tally, pair);
    if (nary && hasGoldGraph(gold)) countNary(tally, pair, ontology);
  },

  mistakes: (pair, ontology) => [
    ...(labels(pair.gold, "mentions") ? linkMistakes(pair, "mentions") : []),
    ...(labels(pair.gold, "triggers", "triggers.event") ? linkMistakes(pair, "triggers") : []),
    ...(hasGoldGraph(pair.gold) ? relationMistakes(pair, ontology) : []),
  ],
};

function countTriggers(tally: Tally, { gold, predicted }: Pair): void {
  const typed = labels(gold, "triggers.type");
  const count = (name: string, fact: (trigger: CorpusTrigger) => string): void =>
    tally.facts(name, predicted.triggers.map(fact), gold.triggers.map(fact));
  const fact = (trigger: CorpusTrigger): string => `${spanKey(trigger)} ${typed && trigger.type}`;
  count("triggers", fact);
  if (labels(gold, "triggers.flags")) count("triggers.realis", (one) => `${fact(one)} ${one.flags.length > 0}`);
  if (!typed) return;
  const [made, wanted] = [predicted, gold].map(({ triggers }) => groupBy(triggers, ({ type }) => type));
  for (const type of new Set([...made!.keys(), ...wanted!.keys()])) {
    tally.facts(`triggers.type.${type}`, (made!.get(type) ?? []).map(spanKey), (wanted!.get(type) ?? []).map(spanKey));
  }
}

function countLinks(tally: Tally, { gold, predicted }: Pair): void {
  const entity = alignChains(predicted.mentions, gold.mentions);
  const crosses = crossSentence(gold);
  const count = <T extends readonly (string | undefined)[]>(
    name: string,
    made: T[],
    wanted: T[],
    test: (fact: T) => boolean,
  ): void => {
    tally.facts(name, made, wanted);
    tally.facts(`${name}.cross_sentence`, made.filter(test), wanted.filter(test));
  };
  if (labels(gold, "triggers", "triggers.type", "triggers.arguments")) {
    // Gold without event chains lists arguments trigger by trigger, so the prediction is taken apart likewise.
    const triggers = labels(gold, "triggers.event")
      ? predicted.triggers
      : predicted.triggers.map((trigger) => ({ ...trigger, event: spanKey(trigger) }));
    const made = argumentFacts(triggers, alignChains(triggers, gold.triggers), entity);
    count("arguments", made, argumentFacts(gold.triggers), crosses.argument);
  }
  if (labels(gold, "relations")) {
    count("relations", relationFacts(predicted.relations, entity), relationFacts(gold.relations), crosses.relation);
  }
}
