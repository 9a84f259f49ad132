import { BUILT_IN } from "../../ontology/ontology.js";
import { inTextOrder } from "../../text/span.js";
import type { DocumentGraph } from "../documentGraph.js";
import type { Reading } from "../reading/reading.js";
import { relationsOf } from "../relations/relationsOf.js";
import { Entities } from "./entities.js";
import { eventsOf } from "./events.js";
import type { PlacedText } from "./placedText.js";

/** Gives a reading its names, values, statuses and n-ary relations. */
export function buildGraph(
  text: PlacedText,
  reading: Reading,
  documentDate: string | null,
  ontology = BUILT_IN,
): Omit<DocumentGraph, "modelVersion"> {
  const entities = new Entities(text, reading, documentDate);
  const events = eventsOf(text, reading, entities, ontology);
  return {
    sentences: text.sentences,
    mentions: entities.mentions,
    entityChains: entities.chains,
    eventMentions: events
      .flatMap(({ witnesses }) => witnesses.map(({ eventMention }) => eventMention))
      .sort(inTextOrder),
    events: events.map(({ event }) => event),
    binaryRelations: entities.binaryRelations,
    relations: relationsOf(text, entities, events, ontology),
  };
}
