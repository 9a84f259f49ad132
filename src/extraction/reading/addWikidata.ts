import type { EntityType } from "../../ontology/entityTypes.js";
import { inTextOrder } from "../../text/span.js";
import type { Reading, ReadMention } from "./reading.js";

const ENTITY_TYPES: Readonly<Record<string, EntityType>> = {
  PER: "PERSON",
  ORG: "ORGANIZATION",
  LOC: "LOCATION",
  TIME: "TIME",
};

/**
 * Adds the Wikidata scheme's relations to the core reading. That scheme finds its own mentions: each stands for the
 * core mention with its span, and one with no counterpart becomes a mention too.
 */
export function addWikidata(core: Reading, wikidata: Reading): Reading {
  const at = ({ start, end }: ReadMention): string => `${start}-${end}`;
  const bySpan = new Map(core.mentions.map((mention) => [at(mention), mention]));
  const added: ReadMention[] = [];
  const counterpart = (mention: ReadMention): ReadMention => {
    const known = bySpan.get(at(mention));
    if (known) return known;
    const isValue = mention.type === "TIME" || mention.type === "NUM";
    const adopted: ReadMention = {
      ...mention,
      type: ENTITY_TYPES[mention.type] ?? "OTHER",
      form: isValue ? "VALUE" : "NAME",
      // Core chains count up from 0.
      chain: -1 - mention.chain,
    };
    bySpan.set(at(mention), adopted);
    added.push(adopted);
    return adopted;
  };
  const relations = wikidata.relations.map((link) => ({
    ...link,
    head: counterpart(link.head),
    tail: counterpart(link.tail),
  }));
  return {
    ...core,
    mentions: [...core.mentions, ...added].sort(inTextOrder),
    relations: [...core.relations, ...relations],
  };
}
