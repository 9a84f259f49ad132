import type { Argument, DocumentGraph } from "../extraction/documentGraph.js";
import { partKey } from "./ids.js";
import { loadAll } from "./loadAll.js";
import { type ArgumentRecord, PART_KINDS, type PartKind, type Parts, type Records } from "./records.js";
import type { StoreReader } from "./store.js";
import { groupBy } from "../text/groupBy.js";
import { without } from "./without.js";

/** What is stored in each of these documents. */
export async function loadParts(reader: StoreReader, documentIds: readonly string[]): Promise<Parts[]> {
  const lists: [PartKind, Map<string, Records[PartKind][]>][] = [];
  for (const kind of PART_KINDS) {
    const ids = (await reader.find(kind, { documentIds })).map(({ id }) => id);
    lists.push([kind, groupBy(await loadAll(reader, kind, ids), ({ documentId }) => documentId)]);
  }
  return documentIds.map(
    (id) => Object.fromEntries(lists.map(([kind, parts]) => [kind, parts.get(id) ?? []])) as unknown as Parts,
  );
}

const OWN = ["kind", "id", "documentId", "collection"] as const;

/** The inverse of `toParts`, but for the binary relations, which no store keeps. */
export function toGraph(parts: Parts, modelVersion: string): DocumentGraph {
  const indexes = new Map(parts.sentence.map(({ id, index }) => [id, index]));
  const index = (id: string): number => indexes.get(id)!;
  const toArgument = (argument: ArgumentRecord): Argument => ({
    ...without(argument, "chainId", "mentionId", "namingMentionId", "eventMentionId"),
    chain: partKey(argument.chainId),
    mention: partKey(argument.mentionId),
    namingMention: partKey(argument.namingMentionId),
    eventMention: argument.eventMentionId === null ? null : partKey(argument.eventMentionId),
  });
  return {
    modelVersion,
    sentences: parts.sentence.map(({ index, start, end, text }) => ({ index, start, end, text })),
    mentions: parts.mention.map((part) => ({
      key: partKey(part.id),
      ...without(part, ...OWN, "sentenceId", "chainId"),
      sentence: index(part.sentenceId),
      chain: partKey(part.chainId),
    })),
    entityChains: parts.entityChain.map(({ id, name, type, named, confidence, date, money, ...links }) => ({
      key: partKey(id),
      ...{ name, type, named, confidence, date, money },
      mentions: links.mentionIds.map(partKey),
      namingMention: partKey(links.namingMentionId),
      members: links.memberIds.map(partKey),
    })),
    eventMentions: parts.eventMention.map((part) => ({
      key: partKey(part.id),
      ...without(part, ...OWN, "sentenceId", "eventId"),
      sentence: index(part.sentenceId),
      event: partKey(part.eventId),
      arguments: part.arguments.map(toArgument),
    })),
    events: parts.event.map((part) => ({
      key: partKey(part.id),
      ...without(part, ...OWN, "mentionIds", "evidenceIds", "relationIds", "eventGroupId", "variant"),
      mentions: part.mentionIds.map(partKey),
      evidence: part.evidenceIds.map(index),
      arguments: part.arguments.map(toArgument),
    })),
    binaryRelations: [],
    relations: parts.relation.map((part) => ({
      key: partKey(part.id),
      ...without(part, ...OWN, "eventIds", "evidenceIds", "factId", "variant", "review"),
      ...(part.review && { review: part.review }),
      events: part.eventIds.map(partKey),
      evidence: part.evidenceIds.map(index),
      arguments: part.arguments.map(toArgument),
    })),
  };
}
