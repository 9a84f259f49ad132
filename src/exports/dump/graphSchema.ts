import { z } from "zod";
import { type DocumentGraph, MENTION_FORMS, STATUSES, VIAS } from "../../extraction/documentGraph.js";
import { ENTITY_TYPES, type EntityType } from "../../ontology/entityTypes.js";
import { DATE_PRECISIONS } from "../../text/values.js";

/** No store keeps the binary relations. */
export type DumpedGraph = Omit<DocumentGraph, "binaryRelations">;

// Linking joins such words with spaces and tabs.
const word = z.string().regex(/^[^\s\p{C}]{1,200}$/u, "expected 1 to 200 characters and no white space");
const words = z.array(word);
const position = z.int().nonnegative();
const confidence = z.number().min(0).max(1);
const entityType = z.enum(Object.keys(ENTITY_TYPES) as EntityType[]);
const span = { start: position, end: position, text: z.string() };

const date = z
  .strictObject({ iso: word, precision: z.enum(DATE_PRECISIONS), earliest: z.iso.date(), latest: z.iso.date() })
  .nullable();
const values = { date, money: z.strictObject({ amount: z.number(), currency: word.nullable() }).nullable() };

const argument = z.strictObject({
  role: word,
  chain: word,
  name: z.string(),
  via: z.enum(VIAS),
  confidence,
  mention: word,
  namingMention: word,
  eventMention: word.nullable(),
  ...values,
});

const statement = {
  key: word,
  type: word,
  status: z.enum(STATUSES),
  confidence,
  arguments: z.array(argument),
  evidence: z.array(position),
  crossSentence: z.boolean(),
  date,
};

const mention = z.strictObject({
  key: word,
  ...span,
  type: entityType,
  form: z.enum(MENTION_FORMS),
  confidence,
  sentence: position,
  chain: word,
  ...values,
});

const entityChain = z.strictObject({
  key: word,
  name: z.string(),
  type: entityType,
  named: z.boolean(),
  confidence,
  mentions: words,
  namingMention: word,
  members: words,
  ...values,
});

const eventMention = z.strictObject({
  key: word,
  ...span,
  type: word,
  polarity: z.enum(["POSITIVE", "NEGATIVE"]),
  modality: z.enum(["ASSERTED", "HYPOTHETICAL"]),
  tense: z.enum(["PAST_OR_PRESENT", "FUTURE"]),
  genericity: z.enum(["SPECIFIC", "GENERIC"]),
  confidence,
  sentence: position,
  event: word,
  arguments: z.array(argument),
});

export const graphSchema: z.ZodType<DumpedGraph> = z.strictObject({
  modelVersion: z.string().min(1),
  sentences: z.array(z.strictObject({ index: position, ...span })),
  mentions: z.array(mention),
  entityChains: z.array(entityChain),
  eventMentions: z.array(eventMention),
  events: z.array(z.strictObject({ ...statement, generic: z.boolean(), mentions: words })),
  relations: z.array(z.strictObject({ ...statement, ended: z.boolean(), events: words, basis: words })),
});
