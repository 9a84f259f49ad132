import { CONTRARY_EVENTS, NO_PRICE } from "../../ontology/argumentCues.js";
import { SYMMETRIC_RELATIONS } from "../../ontology/binaryRelations.js";
import { matchesCue } from "../../ontology/cue.js";
import { groupBy } from "../../text/groupBy.js";
import { contains, inTextOrder } from "../../text/span.js";
import type { PlacedText } from "../graph/placedText.js";
import type { Link, Reading, ReadMention, ReadTrigger } from "./reading.js";

type Role = Link<ReadTrigger>;

/** Takes out what the model often gives and the ontology rules out. */
export function withoutMisreadings(text: PlacedText, full: Reading): Reading {
  const reading = withoutNestedTwins(full);
  const byFiller = groupBy(reading.roles, ({ label, tail }) => `${label} ${tail.start}-${tail.end}`);
  const byTrigger = groupBy(reading.roles, ({ head }) => head);
  const subjectsOf = (trigger: ReadTrigger, role: string): number[] =>
    byTrigger
      .get(trigger)!
      .filter(({ label }) => label === role)
      .map(({ tail }) => tail.chain);

  const belongsToContrary = (link: Role): boolean =>
    CONTRARY_EVENTS.some(
      ({ events, subject, roles }) =>
        roles.includes(link.label) &&
        events.includes(link.head.type) &&
        byFiller
          .get(`${link.label} ${link.tail.start}-${link.tail.end}`)!
          .some(
            (other) =>
              other.head.type !== link.head.type &&
              events.includes(other.head.type) &&
              remoteness(text, other) < remoteness(text, link) &&
              subjectsOf(other.head, subject).some((chain) => subjectsOf(link.head, subject).includes(chain)),
          ),
    );
  const isNoPrice = ({ label, tail }: Role): boolean =>
    (label === "Price" || label === "Money") && matchesCue(NO_PRICE, text.around(tail));
  return {
    ...reading,
    roles: reading.roles.filter((link) => !isNoPrice(link) && !belongsToContrary(link)),
    relations: withoutCrossedPairs(text, withoutReversals(reading.relations)),
  };
}

/** "Elco and Brisk own Nordkai and Sudkai respectively": each of one list goes with the same place in the other. */
function withoutCrossedPairs(text: PlacedText, links: readonly Link<ReadMention>[]): Link<ReadMention>[] {
  const parallel = links.filter(
    ({ head, tail }) => text.sentenceOf(head) === text.sentenceOf(tail) && text.saysRespectively(text.sentenceOf(head)),
  );
  const crossed = new Set(
    [...groupBy(parallel, ({ label, head }) => `${label} ${text.sentenceOf(head)}`).values()].flatMap((same) => {
      const [heads, tails] = (["head", "tail"] as const).map((end) =>
        [...new Set(same.map((link) => link[end]))].sort(inTextOrder),
      );
      return heads!.length === tails!.length
        ? same.filter(({ head, tail }) => heads!.indexOf(head) !== tails!.indexOf(tail))
        : [];
    }),
  );
  return links.filter((link) => !crossed.has(link));
}

/** Nobody is their own parent's parent: of a relation and its reverse, the surer stands. */
function withoutReversals(links: readonly Link<ReadMention>[]): Link<ReadMention>[] {
  const byEnds = groupBy(links, ({ label, head, tail }) => `${label} ${head.chain} ${tail.chain}`);
  return links.filter(
    ({ label, head, tail, confidence }) =>
      SYMMETRIC_RELATIONS.has(label) ||
      !byEnds.get(`${label} ${tail.chain} ${head.chain}`)?.some((reverse) => reverse.confidence > confidence),
  );
}

/** An object follows its verb, so a trigger after the mention, or in another sentence, is further off than any before. */
function remoteness(text: PlacedText, { head, tail }: Role): number {
  const sentences = Math.abs(text.sentenceOf(head) - text.sentenceOf(tail));
  return (2 * sentences + Number(head.start > tail.start)) * 10_000 + Math.abs(tail.start - head.start);
}

/** "Ferdinand II" inside "Ferdinand II of Aragon" is one mention found twice. The surer span takes the links of both. */
function withoutNestedTwins(reading: Reading): Reading {
  const winners = new Map<ReadMention, ReadMention>();
  const { mentions } = reading;
  mentions.forEach((outer, k) => {
    for (let n = k + 1; n < mentions.length && contains(outer, mentions[n]!); n++) {
      const inner = mentions[n]!;
      const twins =
        inner.type === outer.type && inner.form === outer.form && (inner.form === "NAME" || inner.form === "VALUE");
      if (!twins || winners.has(outer) || winners.has(inner)) continue;
      if (outer.confidence >= inner.confidence) winners.set(inner, outer);
      else winners.set(outer, inner);
    }
  });
  const winner = (mention: ReadMention): ReadMention =>
    winners.has(mention) ? winner(winners.get(mention)!) : mention;
  return {
    ...reading,
    mentions: mentions.filter((mention) => !winners.has(mention)),
    roles: reading.roles.map((link) => ({ ...link, tail: winner(link.tail) })),
    relations: reading.relations.map((link) => ({ ...link, head: winner(link.head), tail: winner(link.tail) })),
  };
}
