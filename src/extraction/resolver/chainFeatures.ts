import { type ChainSummary, isRigidForm } from "./chainSummary.js";
import { bucket, feature, type FeatureSink, templates } from "./featureHash.js";
import type { Profile } from "./profile.js";
import { MATCH, overlapOf, wordMatch } from "./wordMatch.js";

const T = templates("size", "idle", "chainGenders", "chainNumbers", "named", "bestMatch", "worstMatch", "chainFigures");

/** A pair alone cannot see that its antecedent's chain already has another name, gender or sum. */
export function addChainFeatures(sink: FeatureSink, own: Profile, chain: ChainSummary, seen: boolean): void {
  const form = feature(own.form, Number(seen));
  const fineForm = feature(own.fineForm, Number(seen));
  sink.add(feature(T.size, form, bucket(chain.size)), 1);
  sink.add(feature(T.idle, form, bucket(Math.max(0, own.sentence - chain.lastSentence))), 1);
  sink.add(feature(T.chainGenders, form, own.gender, chain.genders), 1);
  sink.add(feature(T.chainNumbers, form, own.number, chain.numbers), 1);
  sink.add(feature(T.named, fineForm, Number(chain.wordings.length > 0)), 1);
  if (!isRigidForm(own.mention.form) || chain.wordings.length === 0) return;

  let [best, worst, figures]: [number, number, number] = [MATCH.none, MATCH.exact, 0];
  for (const wording of chain.wordings) {
    const match = wordMatch(own, wording);
    best = Math.max(best, match);
    worst = Math.min(worst, match);
    figures = Math.max(figures, overlapOf(own.figures, wording.figures));
  }
  sink.add(feature(T.bestMatch, own.form, best), 1);
  sink.add(feature(T.bestMatch, form, best), 1);
  sink.add(feature(T.bestMatch, form, best, own.type), 1);
  sink.add(feature(T.worstMatch, form, worst, own.type), 1);
  sink.add(feature(T.chainFigures, form, figures), 1);
}
