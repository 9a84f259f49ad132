import type { Argument, Mention } from "../documentGraph.js";
import { rounded } from "./confidence.js";
import type { Entities } from "./entities.js";

/** A role that a sentence fills with a mention, which may stand in another sentence. */
export interface Filling {
  readonly role: string;
  readonly mention: Mention;
  readonly confidence: number;
  readonly sentence: number;
  readonly eventMention: string | null;
}

/** "Her company, Halvorsen Marine": a comma and a space. */
const APPOSITION_GAP = 2;

/** Follows a mention to the name of what it stands for. */
export function argumentOf(entities: Entities, filling: Filling): Argument {
  const { mention, sentence } = filling;
  if (mention.sentence === sentence) return directArgument(entities, filling);
  // The model often links straight to a member's name, though the sentence has "the couple".
  const [plural] = entities.groupsOf(mention.chain).flatMap((group) => entities.mentionsIn(group, sentence));
  const direct = directArgument(entities, filling);
  return plural ? { ...direct, via: "GROUP_MEMBER", mention: plural.key } : direct;
}

function directArgument(
  entities: Entities,
  { role, mention: found, confidence, sentence, eventMention }: Filling,
): Argument {
  const chain = entities.chain(found.chain);
  const names = entities.mentionsIn(chain.key, found.sentence).filter(({ form }) => form === "NAME");
  const apposed = names.find(({ start, end }) => Math.max(start - found.end, found.start - end) <= APPOSITION_GAP);
  const mention = found.form === "NOMINAL" && apposed ? apposed : found;
  // A value speaks for itself, unless only another mention of it could be read ("that month").
  const ownValue = mention.form === "VALUE" && Boolean(mention.date ?? mention.money ?? !(chain.date ?? chain.money));
  const selfNaming =
    ownValue || mention.form === "NAME" || entities.wordsOf(mention).toLowerCase() === chain.name.toLowerCase();
  const naming = selfNaming ? mention : (names[0] ?? entities.mention(chain.namingMention));
  return {
    role,
    chain: chain.key,
    name: ownValue ? entities.wordsOf(mention) : chain.name,
    via: mention.sentence !== sentence ? "IMPLICIT" : selfNaming ? "LOCAL" : "ENTITY_COREFERENCE",
    confidence: rounded(confidence),
    mention: mention.key,
    namingMention: naming.key,
    eventMention,
    date: naming.date,
    money: naming.money,
  };
}

/** The argument itself or, where it is a plural with known members, one for each of them. */
export function expandGroup(entities: Entities, argument: Argument, seen: readonly string[] = []): Argument[] {
  const memberships = entities.membershipsOf(argument.chain).filter(({ tail }) => !seen.includes(tail));
  if (memberships.length === 0 || seen.length > 1) return [argument];
  const { sentence } = entities.mention(argument.mention);
  return memberships.flatMap(({ tail, confidence }) => {
    const chain = entities.chain(tail);
    const nameInSentence = entities.mentionsIn(tail, sentence).find(({ form }) => form === "NAME");
    const member: Argument = {
      ...argument,
      chain: tail,
      name: chain.name,
      via: "GROUP_MEMBER",
      confidence: rounded(argument.confidence * confidence),
      namingMention: nameInSentence?.key ?? chain.namingMention,
      date: chain.date,
      money: chain.money,
    };
    return expandGroup(entities, member, [...seen, argument.chain]);
  });
}
