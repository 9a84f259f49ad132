import { z } from "zod";
import { editSchema } from "../../knowledge/corrections/edit.js";
import { graphSchema } from "./graphSchema.js";

export const FORMAT = "throughline-dump";
/** Raise it whenever a line changes shape, and go on reading the older ones. */
export const VERSION = 1;

/** Loose, so that the header of any later version can be told from a file that is no dump. */
export const headerSchema = z.looseObject({ format: z.literal(FORMAT), version: z.int().positive() });

const correction = z.strictObject({
  kind: z.literal("correction"),
  id: z.string(),
  collection: z.string(),
  madeAt: z.iso.datetime({ offset: true }),
  note: z.string().nullable(),
  edit: editSchema,
});

const document = z.strictObject({
  kind: z.literal("document"),
  id: z.string(),
  collection: z.string(),
  externalId: z.string(),
  title: z.string().nullable(),
  url: z.string().nullable(),
  date: z.iso.date().nullable(),
  // z.record would drop a key named __proto__.
  metadata: z.custom<object | null>((value) => typeof value === "object", "expected an object or null"),
  wikidata: z.boolean(),
  contentHash: z.string(),
  text: z.string().min(1),
  graph: graphSchema.nullable(),
});

const pack = z.strictObject({ definition: z.unknown(), version: z.string().regex(/^\w{1,64}$/), inForce: z.boolean() });

const trailer = z.strictObject({
  kind: z.literal("trailer"),
  corrections: z.int(),
  documents: z.int(),
  // Last, so that it covers a pack that came while the dump was being written.
  packs: z.array(pack).optional(),
});

/** Every line after the header. */
export const lineSchema = z.discriminatedUnion("kind", [correction, document, trailer]);

export type Line = z.infer<typeof lineSchema>;
export type CorrectionLine = z.infer<typeof correction>;
export type TrailerLine = z.infer<typeof trailer>;
export type DocumentLine = z.infer<typeof document>;

export interface Counts {
  corrections: number;
  documents: number;
}

export function describeCounts({ documents, corrections }: Counts): string {
  const some = (count: number, noun: string): string =>
    `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
  return `${some(documents, "document")} and ${some(corrections, "correction")}`;
}
