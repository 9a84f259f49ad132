import type * as graph from "../../extraction/documentGraph.js";
import type * as knowledge from "../../knowledge/outcomeOf.js";
import type * as model from "../../model/device.js";
import { ENTITY_TYPES } from "../../ontology/entityTypes.js";
import type * as values from "../../text/values.js";
import { describedEnum } from "./describedEnum.js";

export const EntityType = describedEnum("EntityType", "What kind of thing a mention refers to.", ENTITY_TYPES);

export const MentionForm = describedEnum<graph.MentionForm>("MentionForm", "How a mention is worded.", {
  NAME: "A proper name.",
  NOMINAL: 'A noun phrase, such as "the company".',
  PRONOUN: "A pronoun.",
  VALUE: "A value, such as a date or a sum.",
});

export const Status = describedEnum<graph.Status>("Status", "How far the text stands behind a statement.", {
  ASSERTED: "It happened, or it holds.",
  PLANNED: "It is agreed, announced or still to come.",
  UNCERTAIN: "It is alleged, rumoured or conditional.",
  DENIED: "It did not happen, or was called off.",
});

export const Via = describedEnum<graph.Via>("Via", "How an argument was reached from the sentence that states it.", {
  LOCAL: "It is named in that sentence.",
  ENTITY_COREFERENCE: "A pronoun or noun phrase in that sentence is named elsewhere.",
  GROUP_MEMBER: 'It is a member of a plural, such as "they" or "the couple".',
  EVENT_COREFERENCE: "Another mention of the event, in another sentence, has it.",
  IMPLICIT: "Nothing in that sentence refers to it, and it was taken from another.",
});

export const Polarity = describedEnum<graph.EventMention["polarity"]>("Polarity", "Whether an event is negated.", {
  POSITIVE: "It is not negated.",
  NEGATIVE: "It is negated.",
});

export const Modality = describedEnum<graph.EventMention["modality"]>("Modality", "Whether an event is put as real.", {
  ASSERTED: "It is put as real.",
  HYPOTHETICAL: "It is alleged, rumoured, wished, threatened, proposed or conditional.",
});

export const Tense = describedEnum<graph.EventMention["tense"]>("Tense", "When an event is, seen from the text.", {
  PAST_OR_PRESENT: "It has happened, or is happening.",
  FUTURE: "It is still to come.",
});

export const Genericity = describedEnum<graph.EventMention["genericity"]>(
  "Genericity",
  "Whether an event is a particular one.",
  {
    SPECIFIC: "A particular occurrence.",
    GENERIC: 'A general statement, such as "mergers often fail".',
  },
);

export const DatePrecision = describedEnum<values.DatePrecision>(
  "DatePrecision",
  "How exactly the text gives a date.",
  {
    CENTURY: "To a century.",
    DECADE: "To a decade.",
    YEAR: "To a year.",
    QUARTER: "To a quarter of a year.",
    MONTH: "To a month.",
    WEEK: "To a week.",
    DAY: "To a day.",
  },
);

export const Device = describedEnum<Uppercase<model.Device>>("Device", "Where the model runs.", {
  CPU: "The processor.",
  CUDA: "An NVIDIA GPU.",
  WEBGPU: "A GPU, through WebGPU.",
});

export const ExtractionMode = describedEnum("ExtractionMode", "When a document is read.", {
  EAGER: "Before the mutation returns.",
  LAZY: "When a query first asks the document for its sentences, mentions, chains, events or relations.",
});

export const IngestOutcome = describedEnum<knowledge.IngestOutcome>("IngestOutcome", "What ingesting a document did.", {
  CREATED: "The document is new.",
  REPLACED: "Its text, date or `wikidata` differed, so its graph was replaced.",
  UPDATED: "Its title, URL or metadata were saved, or it was lazy and has now been read.",
  UNCHANGED: "It was already stored just so.",
});

export const UserErrorCode = describedEnum("UserErrorCode", "Why a mutation was refused.", {
  EMPTY_TEXT: "The text has nothing to read.",
  TEXT_TOO_LONG: "The text is over the limit.",
  NOT_ENGLISH: "The text is plainly not English.",
  INVALID_DATE: "The date is not an ISO 8601 date.",
  INVALID_INPUT: "Another field is blank, malformed or too long.",
  NOT_FOUND: "Nothing of the right kind has this id.",
  QUEUE_FULL: "Too many documents or jobs wait already. Send it again later.",
  PACK_MISMATCH: "The server has other packs than the store, so it may read no text into it.",
  WRONG_STATE: "The job is not in a state that allows this.",
  CONFLICT: "Another entity has this external id.",
  DOCUMENT_CHANGED: "Another request replaced or deleted the document meanwhile.",
});
