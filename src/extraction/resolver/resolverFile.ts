import { z } from "zod";
import type { PairModel } from "./clustering.js";
import { EMBEDDINGS } from "./embeddingFeatures.js";
import { FEATURE_SLOTS } from "./featureHash.js";

/** Weights are stored by hash, so raise this whenever a feature changes. */
export const FEATURE_VERSION = 1;

const rounded = (value: number): number => Number(value.toFixed(3));

/** Numbers go in strings, which keeps an indented file small. */
const vector = z.codec(z.string(), z.array(z.number()), {
  decode: (text) => text.split(" ").filter(Boolean).map(Number),
  encode: (values) => values.map(rounded).join(" "),
});

/** Each weight that is not zero, after its distance from the one before. */
const weights = z.codec(vector, z.custom<Float32Array>(), {
  decode(pairs, { issues }) {
    const all = new Float32Array(FEATURE_SLOTS);
    let slot = 0;
    for (let k = 0; k < pairs.length; k += 2) all[(slot += pairs[k]!)] = pairs[k + 1]!;
    if (pairs.length % 2 !== 0 || !(slot in all))
      issues.push({ code: "custom", message: "expected pairs of a gap and a weight", input: "" });
    return all;
  },
  encode(all) {
    const pairs: number[] = [];
    let last = 0;
    all.forEach((weight, slot) => {
      if (weight === 0) return;
      pairs.push(slot - last, weight);
      last = slot;
    });
    return pairs;
  },
});

const pairModel = z.object({
  embeddings: z.array(z.enum(EMBEDDINGS)).readonly(),
  temperature: z.number().positive(),
  weights,
}) satisfies z.ZodType<PairModel>;

/** `resolver.json`. */
export const resolverFile = z
  .object({
    version: z.literal(FEATURE_VERSION, { error: "it is for other features; run `throughline fit resolver` again" }),
    combined: pairModel,
    features: pairModel,
    space: z.object({ mean: vector, axes: z.array(vector), centroids: z.array(vector) }).optional(),
  })
  .refine(({ combined, features, space }) => space || combined.embeddings.length + features.embeddings.length === 0, {
    error: 'its embedding features need a "space"',
  });

export type FittedResolver = z.output<typeof resolverFile>;
