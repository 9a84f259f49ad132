import type { DocumentGraph, EventMention } from "../extraction/documentGraph.js";
import { type NaryRelation, toNaryRelations } from "./nary/naryRelation.js";

/** What a corpus may leave unlabelled: its three lists, and keys of their items. */
export type Layer =
  | "mentions"
  | "mentions.type"
  | "mentions.form"
  | "triggers"
  | "triggers.type"
  | "triggers.event"
  | "triggers.flags"
  | "triggers.arguments"
  | "relations";

/** A document of the corpus format: one line of a JSON Lines file. Offsets count code points. */
export interface CorpusDocument {
  readonly id: string | number;
  readonly text: string;
  readonly mentions: readonly CorpusMention[];
  readonly triggers: readonly CorpusTrigger[];
  readonly relations: readonly CorpusRelation[];
  readonly naryRelations?: readonly NaryRelation[];
  readonly date?: string;
  /** The relation types that the labellers looked for, where that is not all of them. */
  readonly checked?: readonly string[];
  /** The layers that the file left out, and that its reader filled with blanks. */
  readonly unlabelled?: readonly Layer[];
  /** Why a prediction is empty. */
  readonly error?: string;
}

export interface CorpusMention {
  readonly start: number;
  readonly end: number;
  readonly type?: string;
  readonly form?: string;
  readonly entity: string;
  readonly score?: number;
}

export interface CorpusTrigger {
  readonly start: number;
  readonly end: number;
  readonly type: string;
  readonly event: string;
  readonly flags: readonly string[];
  readonly arguments: readonly CorpusArgument[];
  readonly score?: number;
}

export interface CorpusArgument {
  readonly role: string;
  readonly entity: string;
  /** The place in `mentions` of the entity's mention that fills the role. */
  readonly mentionIndex?: number;
  readonly score?: number;
}

export interface CorpusRelation {
  readonly type: string;
  readonly head: string;
  readonly tail: string;
  /** The places in `mentions` of the pair that states it. */
  readonly headIndex?: number;
  readonly tailIndex?: number;
  readonly score?: number;
}

export function labels(document: CorpusDocument, ...layers: Layer[]): boolean {
  return !layers.some((layer) => document.unlabelled?.includes(layer));
}

export function emptyPrediction({ id, text }: Pick<CorpusDocument, "id" | "text">, error: string): CorpusDocument {
  return { id, text, mentions: [], triggers: [], relations: [], error };
}

export function toCorpusDocument(id: CorpusDocument["id"], text: string, graph: DocumentGraph): CorpusDocument {
  const indexes = new Map(graph.mentions.map(({ key }, index) => [key, index]));
  return {
    id,
    text,
    mentions: graph.mentions.map(({ start, end, type, form, chain, confidence }) => ({
      start,
      end,
      type,
      form: form.toLowerCase(),
      entity: chain,
      score: confidence,
    })),
    triggers: graph.eventMentions.map((mention) => ({
      start: mention.start,
      end: mention.end,
      type: mention.type,
      event: mention.event,
      flags: flagsOf(mention),
      arguments: mention.arguments.map(({ role, chain, via, mention, namingMention, confidence }) => ({
        role,
        entity: chain,
        // A member's mention is the plural, which is another entity's.
        mentionIndex: indexes.get(via === "GROUP_MEMBER" ? namingMention : mention),
        score: confidence,
      })),
      score: mention.confidence,
    })),
    relations: graph.binaryRelations.map(({ type, head, tail, headMention, tailMention, confidence }) => ({
      type,
      head,
      tail,
      headIndex: indexes.get(headMention),
      tailIndex: indexes.get(tailMention),
      score: confidence,
    })),
    naryRelations: toNaryRelations(graph),
  };
}

function flagsOf({ tense, polarity, modality, genericity }: EventMention): string[] {
  const flags = {
    future: tense === "FUTURE",
    neg: polarity === "NEGATIVE",
    maybe: modality === "HYPOTHETICAL",
    generic: genericity === "GENERIC",
  };
  return Object.entries(flags).flatMap(([flag, set]) => (set ? [flag] : []));
}
