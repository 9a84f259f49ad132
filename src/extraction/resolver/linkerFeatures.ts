import { feature, type FeatureSink, templates } from "./featureHash.js";
import type { Profile } from "./profile.js";
import type { LinkerView } from "./tableReader.js";

/** The linker's logits for a mention and those of one chain that were in its table. */
export interface ChainView {
  /** The log of the summed odds that one of them is the antecedent. */
  readonly pooled: number;
  readonly best: number;
  readonly meanSameThing: number;
  readonly leastSameThing: number;
}

const T = templates("pooled", "behind", "meanSameThing", "leastSameThing", "sameThing");
/** Brings logits to the size of the other features, which a perceptron needs. */
const SCALE = 0.25;

/** The weights that make the linker's own choices, from which training starts. */
export const LINKER_PRIOR: ReadonlyMap<number, number> = new Map([
  [feature(T.pooled), 1 / SCALE],
  [feature(T.behind), 0.5 / SCALE],
]);

export function chainView(views: readonly LinkerView[]): ChainView {
  let [odds, best, sum, leastSameThing] = [0, -Infinity, 0, Infinity];
  for (const { antecedent, sameThing } of views) {
    odds += Math.exp(Math.min(antecedent, 50));
    best = Math.max(best, antecedent);
    sum += sameThing;
    leastSameThing = Math.min(leastSameThing, sameThing);
  }
  return { pooled: Math.log(odds), best, meanSameThing: sum / views.length, leastSameThing };
}

export function addChainViewFeatures(sink: FeatureSink, { form }: Profile, view: ChainView): void {
  addLogit(sink, T.pooled, form, view.pooled);
  addLogit(sink, T.meanSameThing, form, view.meanSameThing);
  addLogit(sink, T.leastSameThing, form, view.leastSameThing);
}

export function addPairViewFeatures(sink: FeatureSink, { form }: Profile, pair: LinkerView, chain: ChainView): void {
  addLogit(sink, T.behind, form, pair.antecedent - chain.best);
  addLogit(sink, T.sameThing, form, pair.sameThing);
}

function addLogit(sink: FeatureSink, template: number, form: number, logit: number): void {
  const value = SCALE * Math.max(-20, Math.min(20, logit));
  sink.add(feature(template), value);
  sink.add(feature(template, form), value);
}
