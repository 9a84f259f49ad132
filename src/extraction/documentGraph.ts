import type { EntityType } from "../ontology/entityTypes.js";
import type { Span } from "../text/span.js";
import type { DateValue, MoneyValue } from "../text/values.js";

/**
 * All that extraction finds in one text, as plain immutable data.
 *
 * Offsets count code points of the original text, and lists are in text order. Things refer to sentences by index
 * and to each other by `key`, a short string made from kind and offsets that is unique in the document.
 * Confidences lie between 0 and 1.
 */
export interface DocumentGraph {
  readonly modelVersion: string;
  readonly sentences: readonly Sentence[];
  readonly mentions: readonly Mention[];
  readonly entityChains: readonly EntityChain[];
  readonly eventMentions: readonly EventMention[];
  readonly events: readonly Event[];
  /** The model's own links between chains, which the rules turn into `relations`. Stores do not keep them. */
  readonly binaryRelations: readonly BinaryRelation[];
  readonly relations: readonly Relation[];
}

/** The part of a graph that is needed to weigh or judge its relations. */
export type RelationGraph = Pick<DocumentGraph, "mentions" | "entityChains" | "relations">;

export interface Sentence extends Span {
  readonly index: number;
  readonly text: string;
}

export const MENTION_FORMS = ["NAME", "NOMINAL", "PRONOUN", "VALUE"] as const;
export type MentionForm = (typeof MENTION_FORMS)[number];

export interface Mention extends Span {
  readonly key: string;
  /** The original characters, with any line break or soft hyphen. */
  readonly text: string;
  readonly type: EntityType;
  readonly form: MentionForm;
  readonly confidence: number;
  readonly sentence: number;
  readonly chain: string;
  readonly date: DateValue | null;
  readonly money: MoneyValue | null;
}

export interface EntityChain {
  readonly key: string;
  /** The cleaned words of `namingMention`. */
  readonly name: string;
  readonly type: EntityType;
  /** Whether `name` is a proper name, and not a description, pronoun or value. */
  readonly named: boolean;
  readonly confidence: number;
  readonly mentions: readonly string[];
  readonly namingMention: string;
  /** The chains that a plural such as "the couple" stands for. */
  readonly members: readonly string[];
  readonly date: DateValue | null;
  readonly money: MoneyValue | null;
}

export const STATUSES = ["ASSERTED", "PLANNED", "UNCERTAIN", "DENIED"] as const;
export type Status = (typeof STATUSES)[number];

export const VIAS = ["LOCAL", "ENTITY_COREFERENCE", "GROUP_MEMBER", "EVENT_COREFERENCE", "IMPLICIT"] as const;
/**
 * How an argument was reached, starting from the sentence that states the event or relation.
 * LOCAL: it is named there. ENTITY_COREFERENCE: a pronoun or noun phrase there is named elsewhere.
 * GROUP_MEMBER: it is a member of a plural. EVENT_COREFERENCE: another mention of the event, in another sentence,
 * has it. IMPLICIT: nothing in that sentence refers to it, and the model or a rule took it from another.
 */
export type Via = (typeof VIAS)[number];

export interface Argument {
  readonly role: string;
  readonly chain: string;
  /** The chain's name. */
  readonly name: string;
  readonly via: Via;
  readonly confidence: number;
  /** The mention that fills the role at the trigger ("She", "the couple"). */
  readonly mention: string;
  /** The mention that names the filler ("Ingrid Halvorsen"). */
  readonly namingMention: string;
  /** The event mention that has this argument; null where it comes from a binary relation. */
  readonly eventMention: string | null;
  readonly date: DateValue | null;
  readonly money: MoneyValue | null;
}

export interface EventMention extends Span {
  readonly key: string;
  readonly text: string;
  readonly type: string;
  readonly polarity: "POSITIVE" | "NEGATIVE";
  /** HYPOTHETICAL: alleged, rumoured, wished, threatened, proposed or conditional. */
  readonly modality: "ASSERTED" | "HYPOTHETICAL";
  readonly tense: "PAST_OR_PRESENT" | "FUTURE";
  readonly genericity: "SPECIFIC" | "GENERIC";
  readonly confidence: number;
  readonly sentence: number;
  readonly event: string;
  /** Its own arguments, as the model gave them: plurals are not expanded. */
  readonly arguments: readonly Argument[];
}

/** What events and relations have in common. */
export interface Statement {
  readonly key: string;
  readonly type: string;
  readonly status: Status;
  readonly confidence: number;
  readonly arguments: readonly Argument[];
  /** The sentences that state it and name its arguments, in order. */
  readonly evidence: readonly number[];
  /** Whether no single sentence states it with all its arguments named. */
  readonly crossSentence: boolean;
  /** When it happened or began, where an argument says so and could be resolved. */
  readonly date: DateValue | null;
}

export interface Event extends Statement {
  /** Whether it is no particular occurrence ("mergers often fail"). */
  readonly generic: boolean;
  readonly mentions: readonly string[];
}

export const REVIEWS = ["ACCEPTED", "CORRECTED", "ADDED"] as const;
export type Review = (typeof REVIEWS)[number];

export interface Relation extends Statement {
  /** What a user did with it. Extraction never sets this. */
  readonly review?: Review;
  /** Whether the text says that it is over: a divorce, a sale, a resignation, "former". */
  readonly ended: boolean;
  /** The events that state, govern or end it. */
  readonly events: readonly string[];
  /** The event types and binary relations from which it was made, such as `Life.Marry` and `spouse`. */
  readonly basis: readonly string[];
}

export interface BinaryRelation {
  /** One of the core relations, `includes`, or a Wikidata property such as `P26`. */
  readonly type: string;
  readonly head: string;
  readonly tail: string;
  /** The pair of mentions that says it most strongly. */
  readonly headMention: string;
  readonly tailMention: string;
  readonly confidence: number;
}
