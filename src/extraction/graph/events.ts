import { matchesCue } from "../../ontology/cue.js";
import type { Ontology } from "../../ontology/ontology.js";
import { ATTRIBUTIVE, COMPLETION, GIVEN_UP, PAST_FORM } from "../../ontology/statusCues.js";
import { bestOf } from "../../text/bestOf.js";
import { groupBy } from "../../text/groupBy.js";
import type { Event, EventMention } from "../documentGraph.js";
import { withoutOpposedRoles } from "../reading/participants.js";
import type { Link, Reading, ReadTrigger } from "../reading/reading.js";
import { argumentOf, expandGroup } from "./arguments.js";
import { rounded } from "./confidence.js";
import type { Entities } from "./entities.js";
import type { PlacedText } from "./placedText.js";
import { settleStatus, statusOf } from "./status.js";
import { poolTestimonies, testimoniesOf, type Witness } from "./witnesses.js";

export interface WitnessedEvent {
  readonly event: Event;
  /** One for each mention, with plurals expanded. */
  readonly witnesses: readonly (Witness & { readonly eventMention: EventMention; readonly words: string })[];
}

export function eventsOf(text: PlacedText, reading: Reading, entities: Entities, ontology: Ontology): WitnessedEvent[] {
  const roles = groupBy(reading.roles, ({ head }) => head);
  const chains = groupBy(
    reading.triggers.toSorted((a, b) => a.start - b.start),
    ({ type, chain }) => `${chain}${suffixOf(ontology, type)}`,
  );
  return [...chains.values()].map((triggers) => {
    const { type } = triggers[0]!;
    const { start, end } = text.place(triggers[0]!);
    const key = `e${start}-${end}${suffixOf(ontology, type)}`;
    const witnesses = triggers.map((trigger) => {
      const links = (roles.get(trigger) ?? []).filter(
        ({ label, tail }) =>
          !ontology.packOf(type) || ontology.takesRole(type, label, entities.chain(entities.placed(tail).chain).type),
      );
      const eventMention = eventMentionOf(text, entities, ontology, trigger, key, links);
      const wording = text.around(trigger);
      return {
        eventMention,
        words: trigger.text,
        sentence: eventMention.sentence,
        status: statusOf(eventMention),
        firm: (PAST_FORM.test(trigger.text) && !matchesCue(ATTRIBUTIVE, wording)) || matchesCue(COMPLETION, wording),
        yields: matchesCue(GIVEN_UP, wording),
        arguments: eventMention.arguments.flatMap((argument) => expandGroup(entities, argument)),
      };
    });
    const consistent = withConsistentRoles(ontology, type, witnesses);
    return { event: eventOf(entities, ontology, consistent), witnesses: consistent };
  });
}

/** A pack's trigger may have the very span, or the chain number, of a built-in one or of another pack's. */
function suffixOf(ontology: Ontology, type: string): string {
  return ontology.packOf(type) ? `:${type}` : "";
}

function eventMentionOf(
  text: PlacedText,
  entities: Entities,
  ontology: Ontology,
  trigger: ReadTrigger,
  event: string,
  links: readonly Link<ReadTrigger>[],
): EventMention {
  const placed = text.place(trigger);
  const key = `t${placed.start}-${placed.end}${suffixOf(ontology, trigger.type)}`;
  const found = links.map(({ label, tail, confidence }) =>
    argumentOf(entities, {
      role: label,
      mention: entities.placed(tail),
      confidence,
      sentence: placed.sentence,
      eventMention: key,
    }),
  );
  const distinct = [...groupBy(found, ({ role, chain }) => `${role} ${chain}`).values()].map((same) =>
    bestOf(same, ({ via, confidence }) => [via !== "IMPLICIT", confidence]),
  );
  const { future, neg, maybe, generic } = trigger.flags;
  return {
    key,
    ...placed,
    type: trigger.type,
    polarity: neg > 0.5 ? "NEGATIVE" : "POSITIVE",
    modality: maybe > 0.5 ? "HYPOTHETICAL" : "ASSERTED",
    tense: future > 0.5 ? "FUTURE" : "PAST_OR_PRESENT",
    genericity: generic > 0.5 ? "GENERIC" : "SPECIFIC",
    confidence: rounded(trigger.confidence),
    event,
    arguments: withoutOpposedRoles(ontology, trigger.type, distinct, ({ role, chain }) => [role, chain]),
  };
}

/** One entity never fills two opposed roles, over all the mentions of an event. */
function withConsistentRoles<T extends Witness>(ontology: Ontology, type: string, witnesses: readonly T[]): T[] {
  const all = witnesses.flatMap((witness) => witness.arguments);
  const kept = new Set(withoutOpposedRoles(ontology, type, all, ({ role, chain }) => [role, chain]));
  return witnesses.map((witness) => ({
    ...witness,
    arguments: witness.arguments.filter((argument) => kept.has(argument)),
  }));
}

function eventOf(entities: Entities, ontology: Ontology, witnesses: WitnessedEvent["witnesses"]): Event {
  const mentions = witnesses.map(({ eventMention }) => eventMention);
  const { status, deciding } = settleStatus(witnesses);
  const isParticipant = (role: string): boolean => ontology.isParticipant(mentions[0]!.type, role);
  const pooled = poolTestimonies(entities, witnesses, testimoniesOf(entities, witnesses), deciding, isParticipant);
  const dates = pooled.arguments.filter(({ role, date }) => role === "Time" && date);
  return {
    key: mentions[0]!.event,
    type: mentions[0]!.type,
    status,
    generic: mentions.filter(({ genericity }) => genericity === "GENERIC").length * 2 > mentions.length,
    confidence: bestOf(mentions, ({ confidence }) => [confidence]).confidence,
    mentions: mentions.map(({ key }) => key),
    ...pooled,
    date: dates.length > 0 ? bestOf(dates, ({ confidence }) => [confidence]).date : null,
  };
}
