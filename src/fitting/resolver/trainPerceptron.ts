import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { Clustering, type Option, type PairModel } from "../../extraction/resolver/clustering.js";
import type { Embedding } from "../../extraction/resolver/embeddingFeatures.js";
import { FEATURE_SLOTS } from "../../extraction/resolver/featureHash.js";
import { LINKER_PRIOR } from "../../extraction/resolver/linkerFeatures.js";
import type { Anaphor } from "../../extraction/resolver/pairFinder.js";
import { bestOf } from "../../text/bestOf.js";

export interface Example {
  readonly chunks: readonly (readonly Anaphor[])[];
  /** The gold entity of each mention. One without is neither right nor wrong as an anaphor or an antecedent. */
  readonly entities: readonly (string | undefined)[];
  /** How much its mistakes count. */
  readonly weight: number;
}

export interface Training {
  readonly embeddings: readonly Embedding[];
  readonly epochs: number;
  readonly step: number;
  /** The margins asked for against each kind of mistake. */
  readonly costs: { readonly falseNew: number; readonly falseLink: number; readonly wrongLink: number };
}

/**
 * An averaged latent structured perceptron. The structure is a chunk's tree of antecedents: the best tree under
 * cost-augmented scores is moved towards the best one that the gold chains allow. Chain features come from the chains
 * that the model itself has made so far, as they will in use.
 */
export function trainPerceptron(examples: readonly Example[], training: Training): PairModel {
  const { embeddings, epochs, step } = training;
  const weights = new Float32Array(FEATURE_SLOTS);
  for (const [feature, weight] of LINKER_PRIOR) weights[feature] = weight;
  // Each change times the time when it was made, from which the mean over all times follows at the end.
  const dated = new Float64Array(FEATURE_SLOTS);
  let time = 0;
  const random = mersenne(1);

  for (let epoch = 0; epoch < epochs; epoch++) {
    const shuffled = examples.map((example) => ({ example, rank: uniformInt(random, 0, 2 ** 30) }));
    for (const { example } of shuffled.sort((a, b) => a.rank - b.rank)) {
      const clustering = new Clustering({ embeddings, weights, temperature: 1 });
      for (const chunk of example.chunks) {
        const changes = new Map<number, number>();
        clustering.resolve(chunk, (anaphor, options) => {
          const rivals = mistake(example.entities, anaphor, options, training.costs);
          rivals?.forEach(({ link }, k) => {
            const size = (k === 0 ? step : -step) * example.weight;
            const add = (at: number, value: number): void =>
              void changes.set(at, (changes.get(at) ?? 0) + size * value);
            clustering.addFeatures({ add }, anaphor, link);
          });
        });
        for (const [feature, change] of changes) {
          weights[feature]! += change;
          dated[feature]! += time * change;
        }
        time++;
      }
    }
  }
  for (let k = 0; k < FEATURE_SLOTS; k++) {
    const mean = weights[k]! - dated[k]! / (time || 1);
    // Most weights are of words that were seen once, and come to less than one step.
    weights[k] = Math.abs(mean) < step ? 0 : mean;
  }
  return { embeddings, weights, temperature: 1 };
}

/** The best right option and the wrong one that comes within its cost of it, if one does. */
function mistake(
  entities: Example["entities"],
  { own }: Anaphor,
  options: readonly Option[],
  costs: Training["costs"],
): [right: Option, wrong: Option] | undefined {
  const entity = entities[own.profile.place];
  if (entity === undefined) return undefined;
  const entityOf = ({ link }: Option): string | undefined => link && entities[link.candidate.other.profile.place];
  const right = options.find((option) => entityOf(option) === entity) ?? options.find(({ link }) => !link)!;
  const costOf = (option: Option): number => {
    if (option === right || entityOf(option) === entity) return 0;
    return !option.link ? costs.falseNew : right.link ? costs.wrongLink : costs.falseLink;
  };
  const judged = options.filter((option) => !option.link || entityOf(option) !== undefined);
  const wrong = bestOf(judged, (option) => [option.score + costOf(option)]);
  return costOf(wrong) > 0 ? [right, wrong] : undefined;
}
