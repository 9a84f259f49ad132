import { FEATURE_SLOTS, feature, type FeatureSink, templates } from "./featureHash.js";
import type { Profile } from "./profile.js";
import { dot, type WordPoint } from "./wordSpace.js";

export const EMBEDDINGS = ["cluster", "vector", "cosines"] as const;
export type Embedding = (typeof EMBEDDINGS)[number];

/** A mention with the points of its two words. Both are absent where no embedding feature is in use. */
export interface Embedded {
  readonly profile: Profile;
  readonly head: WordPoint | undefined;
  readonly governor: WordPoint | undefined;
}

const T = templates("cluster", "itsCluster", "clusters", "vector", "itsVector", "cosine");

/** The three embedding features of Simova (2021), for a pair or, without `other`, for starting a chain. */
export function addEmbeddingFeatures(
  sink: FeatureSink,
  used: readonly Embedding[],
  own: Embedded,
  other: Embedded | undefined,
): void {
  const { head } = other ?? own;
  if (!head || !own.head) return;
  const { form, fineForm } = own.profile;
  if (used.includes("cluster")) {
    sink.add(feature(other ? T.itsCluster : T.cluster, form, head.cluster), 1);
    if (other) sink.add(feature(T.clusters, own.profile.pronoun, own.head.cluster, head.cluster), 1);
  }
  if (used.includes("vector")) {
    const first = feature(other ? T.itsVector : T.vector, fineForm);
    for (let k = 0; k < head.reduced.length; k++) sink.add((first + k) % FEATURE_SLOTS, head.reduced[k]!);
  }
  if (other && used.includes("cosines")) {
    const addCosine = (which: number, a: WordPoint | undefined, b: WordPoint | undefined): void => {
      if (a && b) sink.add(feature(T.cosine, which, form, other.profile.form), dot(a.reduced, b.reduced));
    };
    addCosine(0, own.head, head);
    addCosine(1, own.governor, other.governor);
    addCosine(2, own.head, other.governor);
    addCosine(3, own.governor, head);
  }
}
