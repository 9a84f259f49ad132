import { z } from "zod";
import { unknownName } from "../../text/unknownName.js";
import { ALL_ENTITY_TYPES } from "../entityTypes.js";

const LONGEST_NAME = 64;

function object<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys" ? unknownName("key", issue.keys[0]!, Object.keys(shape)) : undefined,
  });
}

function oneOf<const Value extends string>(what: string, values: readonly Value[]): z.ZodType<Value, Value> {
  const choices = `The choices are ${values.join(", ")}.`;
  return z.enum(values, {
    error: ({ input }) => (typeof input === "string" ? `${unknownName(what, input, values)} ${choices}` : choices),
  });
}

function name(pattern: RegExp, rule: string): z.ZodString {
  return z
    .string()
    .max(LONGEST_NAME, `A name has at most ${LONGEST_NAME} characters.`)
    .regex(pattern, rule)
    .refine((value) => !(value in Object.prototype), "That name is reserved.");
}

const packName = name(/^[a-z0-9][a-z0-9-]*$/, "A pack's name has lower-case letters, digits and hyphens.");
const eventName = name(/^[A-Za-z][\w.-]*$/, 'An event\'s name is a letter, then letters, digits, "_", "." or "-".');
const eventRoleName = name(/^[A-Za-z][\w-]*$/, 'An event\'s role is a letter, then letters, digits, "_" or "-".');
const columnName = name(
  /^[a-z][a-z0-9_]*$/,
  'A relation or its role is a lower-case letter, then lower-case letters, digits or "_".',
);
const description = z
  .string()
  .max(1000)
  .regex(/^[^\p{Cc}\p{Cs}\uFFFE\uFFFF]*$/u, "A description is one line, without control characters.")
  .default("");
const entityType = oneOf("entity type", ALL_ENTITY_TYPES);
const entityTypes = z.array(entityType).min(1, "List a type, or leave the key out to allow any.");
const names = z.array(z.string());

const event = object({
  name: eventName,
  description,
  roles: z
    .array(object({ name: eventRoleName, types: entityTypes.optional(), participant: z.boolean().optional() }))
    .max(50)
    .default([]),
  identity: object({
    subject: z.string(),
    of: entityType.optional(),
    recurs: oneOf("recurrence", ["once", "rare", "serial", "often"]),
  }).optional(),
});

const relation = object({
  name: columnName,
  description,
  roles: z
    .array(
      object({
        name: columnName,
        types: entityTypes.optional(),
        many: z.boolean().default(false),
        namedTypes: z.array(entityType).default([]),
      }),
    )
    .min(1)
    .max(50),
  required: names.min(1, "List a role, or leave the key out to require the first.").optional(),
  anyRequired: z.boolean().default(false),
  distinguishedBy: names.default([]),
  once: z.boolean().default(false),
  period: z.tuple([z.string(), z.string()]).optional(),
});

const rule = object({
  event: z.string(),
  relation: z.string(),
  roles: z.record(z.string(), z.string()),
  effect: oneOf("effect", ["states", "ends", "follows", "denies"]).default("states"),
  onlyAdds: z.boolean().default(false),
  reach: z.int().min(0).max(10).optional(),
});

/** The shape of pack.json. What it gives is itself a valid pack.json, with the defaults written out. */
export const packSchema = object({
  format: z.literal(1, "This release reads format 1."),
  name: packName,
  description,
  events: z.array(event).min(1).max(200),
  relations: z.array(relation).max(200).default([]),
  rules: z.array(rule).max(1000).default([]),
});

export type PackDefinition = z.infer<typeof packSchema>;
