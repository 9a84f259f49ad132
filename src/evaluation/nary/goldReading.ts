import type { MentionForm } from "../../extraction/documentGraph.js";
import { PlacedText } from "../../extraction/graph/placedText.js";
import type { Link, Reading, ReadMention, ReadTrigger } from "../../extraction/reading/reading.js";
import { type Flag, FLAGS } from "../../model/scores.js";
import { BUILT_IN } from "../../ontology/ontology.js";
import { bestOf } from "../../text/bestOf.js";
import { cleanText } from "../../text/cleanText.js";
import { firstIndex } from "../../text/firstIndex.js";
import { groupBy } from "../../text/groupBy.js";
import type { MappedText } from "../../text/mappedText.js";
import { splitSentences } from "../../text/sentences.js";
import type { Span } from "../../text/span.js";
import { chainKey, distinctSpans } from "../coreference/chainsOf.js";
import { formOf } from "../corpus/formOf.js";
import type { CorpusDocument, CorpusMention, CorpusTrigger } from "../corpusDocument.js";

/** What `buildGraph` takes. */
export interface PlacedReading {
  readonly text: PlacedText;
  readonly reading: Reading;
}

/**
 * A document's labels, gold or predicted, as if the model had read them. Flags stand as given. A link that names
 * only an entity gets its nearest mention. A label on what cleaning removes, such as a web address, is left out.
 */
export function goldReading(document: CorpusDocument, ontology = BUILT_IN): PlacedReading {
  // Without a model there is no vocabulary, which only decides whether a hyphen at a line's end stays in a name.
  const clean = cleanText(document.text, () => false);
  const mentions = readSpans(clean, document.mentions).map(({ label, read }) => {
    const form = formOf(label, read.text).toUpperCase() as MentionForm;
    return { label, read: { ...read, kind: "mention", form } satisfies ReadMention };
  });
  // One word may trigger a built-in event and one of each pack.
  const byPack = groupBy(document.triggers, ({ type }) => ontology.packOf(type ?? ""));
  const triggers = [...byPack.values()]
    .flatMap((some) => readSpans(clean, some))
    .map(({ label, read }) => {
      const flags = Object.fromEntries(FLAGS.map((flag) => [flag, Number(label.flags.includes(flag))]));
      return { label, read: { ...read, kind: "trigger", flags: flags as Record<Flag, number> } satisfies ReadTrigger };
    });
  const spans = [...mentions, ...triggers].map(({ read }) => read);
  const text = new PlacedText(document.text, clean, splitSentences(clean.text), spans);

  const sentences = new Map<Span, number>(spans.map((span) => [span, text.place(span).sentence]));
  const closeness = (a: Span, b: Span): [boolean, number] => [
    sentences.get(a) === sentences.get(b),
    Math.min(0, a.end - b.start, b.end - a.start),
  ];
  const nearest = (chain: readonly ReadMention[], to: Span): ReadMention => {
    const next = firstIndex(chain.length, (k) => chain[k]!.start >= to.start);
    return bestOf(chain.slice(Math.max(0, next - 1), next + 1), (mention) => closeness(mention, to));
  };
  const readOf = new Map(mentions.map(({ label, read }) => [label, read]));
  const chains = groupBy(mentions, ({ label }) => label.entity);
  const reads = new Map([...chains].map(([entity, chain]) => [entity, chain.map(({ read }) => read)]));
  const candidates = (entity: string, index = -1): readonly ReadMention[] => {
    const label = document.mentions[index];
    const given = label?.entity === entity && readOf.get(label);
    return given ? [given] : (reads.get(entity) ?? []);
  };

  const roles = triggers.flatMap(({ label, read: head }) =>
    label.arguments.flatMap(({ role, entity, mentionIndex, score = 1 }): Link<ReadTrigger>[] => {
      const fillers = candidates(entity, mentionIndex);
      return fillers.length > 0 ? [{ label: role, head, tail: nearest(fillers, head), confidence: score }] : [];
    }),
  );
  const relations = document.relations.flatMap((relation): Link<ReadMention>[] => {
    const [heads, tails] = [
      candidates(relation.head, relation.headIndex),
      candidates(relation.tail, relation.tailIndex),
    ];
    if (heads.length === 0 || tails.length === 0) return [];
    const pairs =
      heads.length <= tails.length
        ? heads.map((head) => ({ head, tail: nearest(tails, head) }))
        : tails.map((tail) => ({ head: nearest(heads, tail), tail }));
    const pair = bestOf(pairs, ({ head, tail }) => closeness(head, tail));
    return [{ label: relation.type, ...pair, confidence: relation.score ?? 1 }];
  });
  return {
    text,
    reading: {
      mentions: mentions.map(({ read }) => read),
      triggers: triggers.map(({ read }) => read),
      roles,
      relations,
    },
  };
}

/** Takes labels from code points of the original to UTF-16 units of the cleaned copy, in text order. */
function readSpans<T extends CorpusMention | CorpusTrigger>(
  clean: MappedText,
  labels: readonly T[],
): { label: T; read: Omit<ReadMention, "kind" | "form"> }[] {
  const behind = (unit: number): Span => clean.original({ start: unit, end: unit + 1 });
  const placed = labels.flatMap((label) => {
    const from = firstIndex(clean.text.length, (unit) => behind(unit).end > label.start);
    const to = firstIndex(clean.text.length, (unit) => behind(unit).start >= label.end);
    const words = clean.text.slice(from, to);
    const [start, text] = [to - words.trimStart().length, words.trim()];
    return text ? [{ label, text, start, end: start + text.length }] : [];
  });
  const chains = new Map([...new Set(labels.map(chainKey))].map((key, chain) => [key, chain]));
  return distinctSpans(placed).map(({ label, ...span }) => ({
    label,
    read: {
      ...span,
      type: label.type ?? "OTHER",
      confidence: label.score ?? 1,
      chain: chains.get(chainKey(label))!,
      chainConfidence: 1,
    },
  }));
}
