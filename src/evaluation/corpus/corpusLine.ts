import { z } from "zod";
import { STATUSES } from "../../extraction/documentGraph.js";
import { FLAGS } from "../../model/scores.js";

/** Tools that write tables put null where a key is missing. */
const optional = <T extends z.ZodType>(schema: T): z.ZodType<z.output<T> | undefined> =>
  schema.nullish().transform((value) => value ?? undefined);

const id = z.union([z.string(), z.number()], { error: "expected a string or a number" });
const key = id.transform(String);
const label = z.string().min(1);
const index = z.int().nonnegative();
const span = { start: index, end: index };
const PROBABILITY = { error: "expected a probability, from 0 to 1" };
const probability = z.number(PROBABILITY).min(0).max(1);
const score = optional(probability);
const form = z
  .string()
  .toLowerCase()
  .pipe(z.enum(["name", "nominal", "pronoun", "value"]));

const mention = z.object({ ...span, entity: key, type: optional(label), form: optional(form), score });
const trigger = z.object({
  ...span,
  type: optional(label),
  event: optional(key),
  flags: optional(z.array(z.enum(FLAGS))),
  arguments: optional(z.array(z.object({ role: label, entity: key, mentionIndex: optional(index), score }))),
  score,
});
const relation = z.object({
  type: label,
  head: key,
  tail: key,
  headIndex: optional(index),
  tailIndex: optional(index),
  score,
});
const naryRelation = z.object({
  type: label,
  status: z.enum(STATUSES),
  ended: z.boolean(),
  crossSentence: z.boolean(),
  score: probability,
  arguments: z.array(
    z.object({ role: label, entity: key, name: z.string(), ...span, form, value: optional(label), score: probability }),
  ),
});

/** A line of a corpus file as it is written. */
export const corpusLine = z.object({
  id,
  text: optional(z.string()),
  date: optional(z.string()),
  mentions: optional(z.array(mention)),
  triggers: optional(z.array(trigger)),
  relations: optional(z.array(relation)),
  naryRelations: optional(z.array(naryRelation)),
  checked: optional(z.array(label)),
  error: optional(z.string()),
});

export type CorpusLine = z.infer<typeof corpusLine>;
