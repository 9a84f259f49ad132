import type {
  Argument,
  EntityChain,
  Event,
  EventMention,
  Mention,
  Relation,
  Review,
  Sentence,
} from "../extraction/documentGraph.js";
import type { SharedRecords } from "./sharedRecords.js";

/** What a user may change about a document without its being read again. */
export interface DocumentDetails {
  readonly title: string | null;
  readonly url: string | null;
  /** A JSON object, serialised. */
  readonly metadata: string | null;
}

export interface DocumentRecord extends DocumentDetails {
  readonly kind: "document";
  readonly id: string;
  readonly collection: string;
  readonly externalId: string;
  readonly date: string | null;
  readonly wikidata: boolean;
  /** Covers all that extraction depends on, the model aside: text, date and `wikidata`. */
  readonly contentHash: string;
  /** Null until the document has been read. */
  readonly modelVersion: string | null;
}

/** A thing of the document graph, with its keys and indexes (`Refs`) replaced by ids. */
type Part<K, Thing, Refs extends string> = Omit<Thing, "key" | Refs> & {
  readonly kind: K;
  readonly id: string;
  readonly documentId: string;
  readonly collection: string;
};

type Ids = readonly string[];

export interface ArgumentRecord extends Omit<Argument, "chain" | "mention" | "namingMention" | "eventMention"> {
  readonly chainId: string;
  readonly mentionId: string;
  readonly namingMentionId: string;
  readonly eventMentionId: string | null;
}

export interface SentenceRecord extends Part<"sentence", Sentence, never> {
  readonly mentionIds: Ids;
  readonly eventMentionIds: Ids;
  readonly eventIds: Ids;
  readonly relationIds: Ids;
}

export interface MentionRecord extends Part<"mention", Mention, "sentence" | "chain"> {
  readonly sentenceId: string;
  readonly chainId: string;
}

interface Linked {
  /** Shared by all that linking cannot tell apart, so that they are found when they have to move. */
  readonly variant: string | null;
}

export interface EntityChainRecord
  extends Part<"entityChain", EntityChain, "mentions" | "namingMention" | "members">, Linked {
  readonly entityId: string | null;
  readonly mentionIds: Ids;
  readonly namingMentionId: string;
  readonly memberIds: Ids;
  readonly groupIds: Ids;
  readonly eventMentionIds: Ids;
  readonly eventIds: Ids;
  readonly relationIds: Ids;
}

export interface EventMentionRecord extends Part<"eventMention", EventMention, "sentence" | "event" | "arguments"> {
  readonly sentenceId: string;
  readonly eventId: string;
  readonly arguments: readonly ArgumentRecord[];
}

export interface EventRecord extends Part<"event", Event, "mentions" | "evidence" | "arguments">, Linked {
  readonly eventGroupId: string | null;
  readonly mentionIds: Ids;
  readonly evidenceIds: Ids;
  readonly relationIds: Ids;
  readonly arguments: readonly ArgumentRecord[];
}

export interface RelationRecord
  extends Part<"relation", Relation, "events" | "evidence" | "arguments" | "review">, Linked {
  readonly factId: string | null;
  readonly review: Review | null;
  readonly eventIds: Ids;
  readonly evidenceIds: Ids;
  readonly arguments: readonly ArgumentRecord[];
}

export interface Records extends SharedRecords {
  document: DocumentRecord;
  sentence: SentenceRecord;
  mention: MentionRecord;
  entityChain: EntityChainRecord;
  eventMention: EventMentionRecord;
  event: EventRecord;
  relation: RelationRecord;
}

export const PART_KINDS = ["sentence", "mention", "entityChain", "eventMention", "event", "relation"] as const;
export type PartKind = (typeof PART_KINDS)[number];
export type Kind = keyof Records;

/** One document's graph as records. Each list, and each list of ids within a record, is in text order. */
export type Parts = { readonly [K in PartKind]: readonly Records[K][] };

/** The field by which a part leads to its counterpart across documents. */
export const LINK_FIELDS = { entityChain: "entityId", event: "eventGroupId", relation: "factId" } as const;
export type LinkedKind = keyof typeof LINK_FIELDS;
export const LINKED_KINDS = Object.keys(LINK_FIELDS) as LinkedKind[];
