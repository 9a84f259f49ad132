import { bestOf } from "../../text/bestOf.js";
import { groupBy } from "../../text/groupBy.js";
import type { Argument, EventMention, Status } from "../documentGraph.js";
import type { Entities } from "./entities.js";

/** One place in the text that speaks of an event or relation: an event mention, or a binary relation's best pair. */
export interface Witness {
  readonly sentence: number;
  readonly eventMention: EventMention | null;
  readonly status: Status;
  /** Whether it says outright that the event took place, and does not just refer to it. */
  readonly firm: boolean;
  /** Whether a denial in it gives way to a firm witness, as that of a plan or of one detail does. */
  readonly yields: boolean;
  readonly arguments: readonly Argument[];
}

/** An argument, and the witness that gives it. */
export interface Testimony {
  readonly argument: Argument;
  readonly witness: Witness;
  /** Whether the witness's own sentence refers to the filler. */
  readonly explicit: boolean;
}

/** For each distinct role and filler, all that is said for it. */
export function testimoniesOf(entities: Entities, witnesses: readonly Witness[]): Testimony[][] {
  const testimonies = witnesses.flatMap((witness) =>
    witness.arguments.map((argument) => ({
      argument,
      witness,
      explicit: entities.mention(argument.mention).sentence === witness.sentence,
    })),
  );
  return [...groupBy(testimonies, ({ argument }) => `${argument.role} ${argument.chain}`).values()];
}

export interface Pooled {
  readonly arguments: Argument[];
  readonly evidence: number[];
  readonly crossSentence: boolean;
}

/**
 * Gives each filler once, as reached from the witness that states the most.
 * `deciding` are the witnesses that settle the status or end, whose sentences are evidence too.
 */
export function poolTestimonies(
  entities: Entities,
  witnesses: readonly Witness[],
  fillers: readonly (readonly Testimony[])[],
  deciding: readonly Witness[],
  isRequired: (role: string) => boolean,
): Pooled {
  const sentenceOf = (mention: string): number => entities.mention(mention).sentence;
  const stated = groupBy(
    fillers.flat().filter(({ explicit }) => explicit),
    ({ witness }) => witness,
  );
  const anchor = bestOf(witnesses, (witness) => {
    const own = (stated.get(witness) ?? []).map(({ argument }) => argument);
    const named = own.filter(({ namingMention }) => sentenceOf(namingMention) === witness.sentence);
    return [
      own.filter(({ role }) => isRequired(role)).length,
      witness.eventMention !== null,
      named.length === fillers.length,
      own.length,
      named.length,
    ];
  });

  const sentences = new Set([anchor.sentence]);
  const stating = new Set(witnesses);
  const pooled = fillers.map((testimonies): Argument => {
    const { argument, witness } = bestOf(testimonies, ({ argument, witness, explicit }) => [
      explicit,
      witness.sentence === anchor.sentence,
      witness === anchor,
      argument.via === "LOCAL",
      argument.confidence,
    ]);
    for (const sentence of [witness.sentence, sentenceOf(argument.mention), sentenceOf(argument.namingMention)])
      sentences.add(sentence);
    const confidence = bestOf(testimonies, (one) => [one.argument.confidence]).argument.confidence;
    if (witness.sentence === anchor.sentence) return { ...argument, confidence };
    const sameEvent =
      witness.eventMention !== null &&
      anchor.eventMention !== null &&
      (stating.has(witness) || witness.eventMention.event === anchor.eventMention.event);
    return { ...argument, confidence, via: sameEvent ? "EVENT_COREFERENCE" : "IMPLICIT" };
  });
  return {
    arguments: pooled,
    crossSentence: sentences.size > 1,
    evidence: [...new Set([...sentences, ...deciding.map(({ sentence }) => sentence)])].sort((a, b) => a - b),
  };
}
