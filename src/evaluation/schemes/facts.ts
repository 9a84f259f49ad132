import { SYMMETRIC_RELATIONS } from "../../ontology/binaryRelations.js";
import type { CorpusRelation, CorpusTrigger } from "../corpusDocument.js";

/** A gold chain's key; undefined for a predicted chain that stands for none. */
type GoldKey = string | undefined;
type ToGold = (key: string) => GoldKey;

export type ArgumentFact = readonly [event: GoldKey, type: string, role: string, entity: GoldKey];
export type RelationFact = readonly [type: string, head: GoldKey, tail: GoldKey];

const itself: ToGold = (key) => key;

/** Each argument of each event once, however many of its triggers have it: as the graph stores them. */
export function argumentFacts(triggers: readonly CorpusTrigger[], toEvent = itself, toEntity = itself): ArgumentFact[] {
  const facts = new Map<string, ArgumentFact>();
  for (const { event, type, arguments: all } of triggers) {
    for (const { role, entity } of all) {
      facts.set(JSON.stringify([event, type, role, entity]), [toEvent(event), type, role, toEntity(entity)]);
    }
  }
  return [...facts.values()];
}

export function relationFacts(relations: readonly CorpusRelation[], toEntity = itself): RelationFact[] {
  return relations.map(({ type, head, tail }) => {
    const ends: [GoldKey, GoldKey] = [toEntity(head), toEntity(tail)];
    return [type, ...(SYMMETRIC_RELATIONS.has(type) ? ends.sort() : ends)];
  });
}
