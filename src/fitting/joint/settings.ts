import type { FactorKind } from "../../extraction/joint/factors.js";
import type { Costs } from "./example.js";

export interface Settings {
  readonly factors: readonly FactorKind[];
  readonly leastCandidate: number;
  readonly leastOdds: number;
  readonly costs: Costs;
  readonly l1: number;
}

export const NO_COSTS: Costs = {
  falseTrigger: 0,
  missedTrigger: 0,
  wrongType: 0,
  falseAnaphor: 0,
  missedAnaphor: 0,
  falseLink: 0,
  missedLink: 0,
  wrongLink: 0,
};

/** docs/accuracy.md has the ablation, and how these were chosen. */
export const DEFAULT_SETTINGS: Settings = {
  factors: ["arguments", "context"],
  leastCandidate: 0.2,
  leastOdds: 0.35,
  costs: { ...NO_COSTS, missedTrigger: 0.7, falseLink: 1, missedLink: 1, wrongLink: 1 },
  l1: 2,
};
