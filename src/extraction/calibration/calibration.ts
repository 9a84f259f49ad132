import { z } from "zod";

const weights = z.record(z.string(), z.number());

/** Logistic models of whether a link of the model, a relation, or an argument of a relation is right. */
export const calibrationFile = z.object({ roles: weights, binaries: weights, relations: weights, arguments: weights });
export type Calibration = z.infer<typeof calibrationFile>;
