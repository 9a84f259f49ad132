import type { Argument, EntityChain, Relation } from "../../extraction/documentGraph.js";
import type { Ontology } from "../../ontology/ontology.js";
import { dateRoleOf } from "../../ontology/relationType.js";
import { bestOf } from "../../text/bestOf.js";
import type { ChainFinder } from "./chainFinder.js";

export interface Filling {
  readonly role: string;
  readonly chain: EntityChain;
}

/** The relation with just these arguments. Those that it had keep their way; evidence and date follow. */
export function withArguments(
  relation: Relation,
  fillings: readonly Filling[],
  finder: ChainFinder,
  ontology: Ontology,
): Relation {
  const stating = statingSentence(relation.evidence, fillings, finder);
  const type = ontology.relationTypeOf({ type: relation.type, arguments: fillings });
  const order = (role: string): number => type?.roles.findIndex(({ name }) => name === role) ?? 0;
  const all = fillings
    .map(
      ({ role, chain }) =>
        relation.arguments.find((one) => one.role === role && one.chain === chain.key) ??
        argumentOf(role, chain, stating, finder),
    )
    .sort((a, b) => order(a.role) - order(b.role));

  const sentencesOf = (some: readonly Argument[]): number[] =>
    some
      .flatMap((one) =>
        finder.mentionsOf(one.chain).filter(({ key }) => key === one.mention || key === one.namingMention),
      )
      .map(({ sentence }) => sentence);
  const dropped = sentencesOf(relation.arguments.filter((one) => !all.includes(one)));
  const evidence = [
    stating,
    ...relation.evidence.filter((index) => !dropped.includes(index)),
    ...sentencesOf(all.filter(({ via }) => via !== "LOCAL")),
  ];
  return {
    ...relation,
    arguments: all,
    evidence: [...new Set(evidence)].sort((a, b) => a - b),
    crossSentence: all.some(({ via }) => via !== "LOCAL"),
    date: all.find(({ role }) => role === dateRoleOf(type))?.date ?? null,
  };
}

/** The sentence that mentions the most of the fillers, among `evidence` if there is any. */
export function statingSentence(
  evidence: readonly number[],
  fillings: readonly Filling[],
  finder: ChainFinder,
): number {
  const mentioned = fillings.map(({ chain }) => new Set(finder.mentionsOf(chain.key).map(({ sentence }) => sentence)));
  const candidates =
    evidence.length > 0 ? evidence : [...new Set(mentioned.flatMap((some) => [...some]))].sort((a, b) => a - b);
  return bestOf(candidates, (index) => [mentioned.filter((some) => some.has(index)).length]);
}

function argumentOf(role: string, chain: EntityChain, stating: number, finder: ChainFinder): Argument {
  const local = finder.mentionsOf(chain.key).filter(({ sentence }) => sentence === stating);
  const naming = local.find(({ key, form }) => key === chain.namingMention || form === "NAME");
  const { name, date, money } = chain;
  return {
    ...{ role, name, date, money, chain: chain.key, confidence: 1, eventMention: null },
    via: naming ? "LOCAL" : local.length > 0 ? "ENTITY_COREFERENCE" : "IMPLICIT",
    mention: (naming ?? local[0])?.key ?? chain.namingMention,
    namingMention: naming?.key ?? chain.namingMention,
  };
}
