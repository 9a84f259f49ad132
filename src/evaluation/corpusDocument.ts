import type { DocumentGraph, EventMention } from "../extraction/documentGraph.js";

/** A document of the corpus format: one line of a JSON Lines file. Offsets count code points. */
export interface CorpusDocument {
  readonly id: string | number;
  readonly text: string;
  readonly mentions: readonly CorpusMention[];
  readonly triggers: readonly CorpusTrigger[];
  readonly relations: readonly CorpusRelation[];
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
  readonly arguments: readonly { readonly role: string; readonly entity: string; readonly score?: number }[];
  readonly score?: number;
}

export interface CorpusRelation {
  readonly type: string;
  readonly head: string;
  readonly tail: string;
  readonly score?: number;
}

export function toCorpusDocument(id: CorpusDocument["id"], text: string, graph: DocumentGraph): CorpusDocument {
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
      arguments: mention.arguments.map(({ role, chain, confidence }) => ({ role, entity: chain, score: confidence })),
      score: mention.confidence,
    })),
    relations: graph.binaryRelations.map(({ type, head, tail, confidence }) => ({
      type,
      head,
      tail,
      score: confidence,
    })),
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
