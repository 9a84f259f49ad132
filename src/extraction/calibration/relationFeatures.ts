import { BUILT_IN } from "../../ontology/ontology.js";
import { groupBy } from "../../text/groupBy.js";
import type { Argument, RelationGraph } from "../documentGraph.js";
import { type Features, sureness } from "./logistic.js";

export interface RelationFeatures {
  readonly relation: Features;
  readonly arguments: readonly Features[];
}

/**
 * What bears on each relation of a graph and on its arguments. Null where no labels cover it: for a Wikidata property,
 * and for a relation that is a pack's or rests on a pack's event.
 */
export function relationFeatures(graph: RelationGraph, ontology = BUILT_IN): (RelationFeatures | null)[] {
  const mentions = new Map(graph.mentions.map((mention) => [mention.key, mention]));
  const chains = new Map(graph.entityChains.map((chain) => [chain.key, chain]));
  const namesakes = groupBy(graph.entityChains, ({ name }) => name.toLowerCase());
  const nameSureness = ({ chain }: Argument): number =>
    sureness(mentions.get(chains.get(chain)!.namingMention)!.confidence);
  const chainSureness = ({ chain }: Argument): number => sureness(chains.get(chain)!.confidence);
  const isVague = ({ chain }: Argument): boolean => mentions.get(chains.get(chain)!.namingMention)!.form === "NOMINAL";
  const isSplit = ({ chain, name }: Argument): boolean =>
    chains.get(chain)!.named && (namesakes.get(name.toLowerCase())?.length ?? 0) > 1;

  return graph.relations.map((relation) => {
    const type = ontology.relationTypes.get(relation.type)!;
    if (type.wikidata || type.pack || relation.basis.some((one) => ontology.packOf(one))) return null;
    const parties = relation.arguments.filter(({ role }) => type.required.includes(role));
    const optional = relation.arguments.filter((argument) => !parties.includes(argument));
    const least = (of: (argument: Argument) => number): number =>
      parties.reduce((low, one) => Math.min(low, of(one)), Infinity);
    const ofParties: Features = [
      {
        bias: 1,
        parties: sureness(relation.confidence),
        partyName: least(nameSureness),
        partyChain: least(chainSureness),
        vagueParties: parties.filter(isVague).length / parties.length,
        splitParty: parties.some(isSplit),
        eventOnly: relation.basis.every((one) => ontology.eventTypes.has(one)),
        bases: Math.log(relation.basis.length),
        crossSentence: relation.crossSentence,
      },
      `type ${relation.type}`,
      ...new Set(parties.map(({ via }) => `party ${via}`)),
    ];
    const doubt = optional.reduce((sum, { confidence }) => sum - Math.log(Math.max(0.05, confidence)), 0);
    const ofOptional = (argument: Argument): Features => [
      { optional: 1, own: sureness(argument.confidence), ownName: nameSureness(argument), ownVague: isVague(argument) },
      `own ${argument.via}`,
      `role ${argument.role}`,
    ];
    return {
      relation: [
        ...ofParties,
        `status ${relation.status}`,
        { optional: Math.log1p(optional.length), optionalDoubt: Math.min(3, doubt) },
      ],
      arguments: relation.arguments.map((one) =>
        parties.includes(one) ? ofParties : [...ofParties, ...ofOptional(one)],
      ),
    };
  });
}
