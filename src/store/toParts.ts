import type { Argument, DocumentGraph, Statement } from "../extraction/documentGraph.js";
import { partId } from "./ids.js";
import type { ArgumentRecord, PartKind, Parts } from "./records.js";
import { without } from "./without.js";

interface Keyed {
  readonly key: string;
}

/** Gives everything in a graph its id, and every link its way back. Throws where a link leads nowhere. */
export function toParts(document: { readonly id: string; readonly collection: string }, graph: DocumentGraph): Parts {
  const sentences = graph.sentences.map((sentence) => ({ ...sentence, key: `${sentence.start}-${sentence.end}` }));
  const sentence = catalogue(document, "sentence", sentences);
  const mention = catalogue(document, "mention", graph.mentions);
  const chain = catalogue(document, "entityChain", graph.entityChains);
  const eventMention = catalogue(document, "eventMention", graph.eventMentions);
  const event = catalogue(document, "event", graph.events);
  const relation = catalogue(document, "relation", graph.relations);

  const sentenceKey = (index: number): string => sentences[index]?.key ?? `#${index}`;
  const itsSentence = (thing: { sentence: number }): string[] => [sentenceKey(thing.sentence)];
  const itsEvidence = (thing: Statement): string[] => thing.evidence.map(sentenceKey);
  const itsChains = (thing: { arguments: readonly Argument[] }): string[] => thing.arguments.map(({ chain }) => chain);
  const inSentence = {
    mentions: mention.idsBy(itsSentence),
    eventMentions: eventMention.idsBy(itsSentence),
    events: event.idsBy(itsEvidence),
    relations: relation.idsBy(itsEvidence),
  };
  const ofChain = {
    mentions: mention.idsBy(({ chain }) => [chain]),
    groups: chain.idsBy(({ members }) => members),
    eventMentions: eventMention.idsBy(itsChains),
    events: event.idsBy(itsChains),
    relations: relation.idsBy(itsChains),
  };
  const ofEvent = {
    mentions: eventMention.idsBy(({ event }) => [event]),
    relations: relation.idsBy(({ events }) => events),
  };

  // Here and below, assigning is several times faster than spreading, whose copies V8 gives ever new shapes.
  const toArgument = (argument: Argument): ArgumentRecord =>
    Object.assign(without(argument, "chain", "mention", "namingMention", "eventMention"), {
      chainId: chain.id(argument.chain),
      mentionId: mention.id(argument.mention),
      namingMentionId: mention.id(argument.namingMention),
      eventMentionId: argument.eventMention === null ? null : eventMention.id(argument.eventMention),
    });

  return {
    sentence: sentences.map((thing) =>
      Object.assign(sentence.record(thing), {
        mentionIds: inSentence.mentions(thing.key),
        eventMentionIds: inSentence.eventMentions(thing.key),
        eventIds: inSentence.events(thing.key),
        relationIds: inSentence.relations(thing.key),
      }),
    ),
    mention: graph.mentions.map((thing) =>
      Object.assign(without(mention.record(thing), "sentence", "chain"), {
        sentenceId: sentence.id(sentenceKey(thing.sentence)),
        chainId: chain.id(thing.chain),
      }),
    ),
    entityChain: graph.entityChains.map((thing) =>
      Object.assign(without(chain.record(thing), "mentions", "namingMention", "members"), {
        entityId: null,
        variant: null,
        mentionIds: ofChain.mentions(thing.key),
        namingMentionId: mention.id(thing.namingMention),
        memberIds: chain.ids(thing.members),
        groupIds: ofChain.groups(thing.key),
        eventMentionIds: ofChain.eventMentions(thing.key),
        eventIds: ofChain.events(thing.key),
        relationIds: ofChain.relations(thing.key),
      }),
    ),
    eventMention: graph.eventMentions.map((thing) =>
      Object.assign(without(eventMention.record(thing), "sentence", "event"), {
        sentenceId: sentence.id(sentenceKey(thing.sentence)),
        eventId: event.id(thing.event),
        arguments: thing.arguments.map(toArgument),
      }),
    ),
    event: graph.events.map((thing) =>
      Object.assign(without(event.record(thing), "mentions", "evidence"), {
        eventGroupId: null,
        variant: null,
        mentionIds: ofEvent.mentions(thing.key),
        evidenceIds: sentence.ids(itsEvidence(thing)),
        relationIds: ofEvent.relations(thing.key),
        arguments: thing.arguments.map(toArgument),
      }),
    ),
    relation: graph.relations.map((thing) =>
      Object.assign(without(relation.record(thing), "events", "evidence"), {
        factId: null,
        variant: null,
        review: thing.review ?? null,
        eventIds: event.ids(thing.events),
        evidenceIds: sentence.ids(itsEvidence(thing)),
        arguments: thing.arguments.map(toArgument),
      }),
    ),
  };
}

interface Catalogue<K, Thing> {
  id(key: string): string;
  /** Distinct and in text order. */
  ids(keys: readonly string[]): string[];
  /** Turns a link round: from the key it leads to, to the ids of the things it comes from. */
  idsBy(targets: (thing: Thing) => readonly string[]): (target: string) => string[];
  record(thing: Thing): Omit<Thing, "key"> & { kind: K; id: string; documentId: string; collection: string };
}

function catalogue<K extends PartKind, Thing extends Keyed>(
  { id: documentId, collection }: { readonly id: string; readonly collection: string },
  kind: K,
  things: readonly Thing[],
): Catalogue<K, Thing> {
  const entries = new Map(things.map(({ key }, position) => [key, { position, id: partId(documentId, kind, key) }]));
  if (entries.size < things.length) throw new Error(`Two of the graph's ${kind}s share a key.`);
  const entry = (key: string): { position: number; id: string } => {
    const found = entries.get(key);
    if (!found) throw new Error(`The graph refers to the ${kind} ${key}, and does not hold it.`);
    return found;
  };
  return {
    id: (key) => entry(key).id,
    ids: (keys) => [...new Set(keys.map(entry))].sort((a, b) => a.position - b.position).map(({ id }) => id),
    idsBy(targets) {
      const sources = new Map<string, string[]>();
      for (const thing of things) {
        for (const target of new Set(targets(thing))) {
          if (!sources.has(target)) sources.set(target, []);
          sources.get(target)?.push(entry(thing.key).id);
        }
      }
      return (target) => sources.get(target) ?? [];
    },
    record: (thing) => Object.assign(without(thing, "key"), { kind, id: entry(thing.key).id, documentId, collection }),
  };
}
