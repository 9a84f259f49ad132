import type { Link, Reading, ReadMention, ReadTrigger } from "../../extraction/reading/reading.js";
import type { PlacedReading } from "./goldReading.js";

/** The kinds of chain that may cross sentences. */
export interface KeptLinks {
  readonly entities: boolean;
  readonly events: boolean;
}

/** Cuts the other kinds of chain at sentence ends, and drops each role and binary relation that crosses one. */
export function withoutLinks({ text, reading }: PlacedReading, kept: KeptLinks): Reading {
  const sentenceOf = (span: ReadMention | ReadTrigger): number => text.place(span).sentence;
  const cut = <T extends ReadMention | ReadTrigger>(spans: readonly T[], whole: boolean): Map<T, T> =>
    new Map(
      spans.map((span) => [
        span,
        whole ? span : { ...span, chain: span.chain * text.sentences.length + sentenceOf(span) },
      ]),
    );
  const [mentions, triggers] = [cut(reading.mentions, kept.entities), cut(reading.triggers, kept.events)];
  const local = <T extends ReadMention | ReadTrigger>(links: readonly Link<T>[], heads: Map<T, T>): Link<T>[] =>
    links
      .filter(({ head, tail }) => sentenceOf(head) === sentenceOf(tail))
      .map((link) => ({ ...link, head: heads.get(link.head)!, tail: mentions.get(link.tail)! }));
  return {
    mentions: [...mentions.values()],
    triggers: [...triggers.values()],
    roles: local(reading.roles, triggers),
    relations: local(reading.relations, mentions),
  };
}
