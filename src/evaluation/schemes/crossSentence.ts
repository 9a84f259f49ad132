import { codePointSlicer, unitOffsets } from "../../text/codePoints.js";
import { firstIndex } from "../../text/firstIndex.js";
import type { Span } from "../../text/span.js";
import { chainsOf } from "../coreference/chainsOf.js";
import { formOf } from "../corpus/formOf.js";
import type { CorpusDocument } from "../corpusDocument.js";
import type { ArgumentFact, RelationFact } from "./facts.js";

/** A fixed rule, and not the product's splitter, so that a change there cannot move facts in or out of the subset. */
const SENTENCE_END = /(?<!(?<![\p{L}\p{N}_])(?:[A-Z]|Mrs?|Ms|Dr|St|Inc))[.!?]["”')]*\s+(?=["“(]?[A-Z0-9])|\n+/gu;

/** Tests of whether no one sentence holds both ends of a fact by name. An event's end is its first trigger. */
export function crossSentence({ text, mentions, triggers }: CorpusDocument): {
  argument: (fact: ArgumentFact) => boolean;
  relation: (fact: RelationFact) => boolean;
} {
  const breaks = Array.from(text.matchAll(SENTENCE_END), (match) => match.index + match[0].length);
  const [unit, slice] = [unitOffsets(text), codePointSlicer(text)];
  const sentencesOf = (spans: readonly Span[]): Set<number> =>
    new Set(spans.map(({ start }) => firstIndex(breaks.length, (k) => breaks[k]! > unit(start))));

  const named = new Map<string | undefined, Set<number>>();
  for (const chain of chainsOf(mentions)) {
    const names = chain.filter((mention) => ["name", "value"].includes(formOf(mention, slice(mention))));
    named.set(chain[0]!.entity, sentencesOf(names.length > 0 ? names : chain.slice(0, 1)));
  }
  const opening = new Map<string | undefined, Set<number>>(
    chainsOf(triggers).map(([first]) => [first!.event, sentencesOf([first!])]),
  );
  const apart = (a?: Set<number>, b?: Set<number>): boolean =>
    a !== undefined && b !== undefined && ![...a].some((sentence) => b.has(sentence));
  return {
    argument: ([event, , , entity]) => apart(opening.get(event), named.get(entity)),
    relation: ([, head, tail]) => apart(named.get(head), named.get(tail)),
  };
}
