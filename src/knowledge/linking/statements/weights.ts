import { rounded } from "../../../extraction/graph/confidence.js";

const UNIT = 1e6;
/** Sources are never wholly independent, so no number of them gives certainty. */
const SUREST = 0.999;

/** The weights of independent sources add up: their sum gives the chance that not all of them are wrong. */
export function weightOf(confidence: number): number {
  return Math.round(-Math.log(1 - Math.min(confidence, SUREST)) * UNIT);
}

export function confidenceOf(weight: number): number {
  return Math.min(SUREST, rounded(1 - Math.exp(-weight / UNIT)));
}
