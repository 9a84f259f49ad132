import { INCLUDES } from "../../ontology/binaryRelations.js";
import { firstIndex } from "../../text/firstIndex.js";
import { groupBy } from "../../text/groupBy.js";
import { overlap, type Span } from "../../text/span.js";
import type { PlacedText } from "../graph/placedText.js";
import type { Link, Reading, ReadMention, ReadTrigger } from "../reading/reading.js";
import { type Features, sureness } from "./logistic.js";

type Role = Link<ReadTrigger>;
type Binary = Link<ReadMention>;

/** What bears on each role of a reading, in order: the model's confidence, and the links that compete with it. */
export function roleFeatures(text: PlacedText, { roles, triggers }: Reading): Features[] {
  const isExplicit = ({ head, tail }: Role): boolean => text.sentenceOf(head) === text.sentenceOf(tail);
  const byTrigger = groupBy(roles, ({ head }) => head);
  const byMention = groupBy(roles, ({ tail }) => tail);
  const byFact = groupBy(roles, ({ head, label, tail }) => `${head.chain} ${label} ${tail.chain}`);
  const triggersBefore = (offset: number): number => firstIndex(triggers.length, (k) => triggers[k]!.start >= offset);
  return roles.map((link) => {
    const { head, label, tail } = link;
    const explicit = isExplicit(link);
    const siblings = byTrigger.get(head)!.filter((other) => other !== link);
    const rivals = siblings.filter((other) => other.label === label);
    const claimants = byMention.get(tail)!.filter((other) => other.head.chain !== head.chain);
    const sameRole = claimants.filter((other) => other.label === label);
    const between = { start: Math.min(head.end, tail.end), end: Math.max(head.start, tail.start) };
    const competition = {
      triggersBetween: Math.min(3, Math.max(0, triggersBefore(between.end) - triggersBefore(between.start))) / 2,
      surerRival: lead(rivals, link),
      rivals: Math.log1p(rivals.length),
      explicitRival: !explicit && rivals.some(isExplicit),
      otherRole: lead(
        siblings.filter((other) => other.tail.chain === tail.chain),
        link,
      ),
      surerClaimant: lead(sameRole, link),
      surerClaimantOfType: lead(
        sameRole.filter((other) => other.head.type === head.type),
        link,
      ),
      nearerClaimant: sameRole.some((other) => gap(other.head, tail) < gap(head, tail)),
      repeated: Math.log(byFact.get(`${head.chain} ${label} ${tail.chain}`)!.length),
    };
    const tags = [
      `role ${label}`,
      `role ${label} ${tail.type}`,
      `event ${head.type}`,
      !explicit && `implicit ${label}`,
    ];
    return [...pairFeatures(text, link), competition, ...tags];
  });
}

/** The same for each binary relation. */
export function binaryFeatures(text: PlacedText, { relations, mentions }: Reading): Features[] {
  const named = new Set(mentions.filter(({ form }) => form === "NAME").map(({ chain }) => chain));
  const byHead = groupBy(relations, ({ label, head }) => `${label} ${text.sentenceOf(head)} ${head.chain}`);
  const byTail = groupBy(relations, ({ label, tail }) => `${label} ${text.sentenceOf(tail)} ${tail.chain}`);
  const byPair = groupBy(relations, ({ head }) => head);
  return relations.map((link) => {
    const { head, label, tail } = link;
    const others = (links: readonly Binary[] = []): Binary[] => links.filter((other) => other !== link);
    const names = Number(named.has(head.chain)) + Number(named.has(tail.chain) || tail.form === "VALUE");
    const competition = {
      otherTail: lead(others(byHead.get(`${label} ${text.sentenceOf(head)} ${head.chain}`)), link),
      otherHead: lead(others(byTail.get(`${label} ${text.sentenceOf(tail)} ${tail.chain}`)), link),
      otherRelation: lead(
        others(byPair.get(head)).filter((other) => other.tail === tail),
        link,
      ),
    };
    const tags = [
      `relation ${label}`,
      `relation ${label} ${head.type} ${tail.type}`,
      `head ${head.form}`,
      label !== INCLUDES && `names ${names}`,
    ];
    return [...pairFeatures(text, link), competition, ...tags];
  });
}

function pairFeatures(text: PlacedText, { head, tail, confidence }: Role | Binary): Features {
  const sentences = Math.abs(text.sentenceOf(head) - text.sentenceOf(tail));
  const numbers = {
    bias: 1,
    link: sureness(confidence),
    head: sureness(head.confidence),
    headChain: sureness(head.chainConfidence),
    tail: sureness(tail.confidence),
    tailChain: sureness(tail.chainConfidence),

    nested: overlap(head, tail),
    apart: sentences > 0,
    sentences: Math.log1p(sentences),
    characters: Math.log1p(gap(head, tail)) / 3,
  };
  return [numbers, `tail ${tail.form}`];
}

function gap(a: Span, b: Span): number {
  return Math.max(0, a.start - b.end, b.start - a.end);
}

/** How much surer than a link the surest of its competitors is. */
function lead(competitors: readonly (Role | Binary)[], { confidence }: Role | Binary): number {
  return competitors.reduce((most, other) => Math.max(most, sureness(other.confidence) - sureness(confidence)), 0);
}
