import { addChainFeatures } from "./chainFeatures.js";
import { ChainNames } from "./chainNames.js";
import { ChainSummary } from "./chainSummary.js";
import { addEmbeddingFeatures, type Embedding } from "./embeddingFeatures.js";
import type { FeatureSink } from "./featureHash.js";
import { addChainViewFeatures, addPairViewFeatures, chainView, type ChainView } from "./linkerFeatures.js";
import type { Anaphor, Candidate } from "./pairFinder.js";
import type { Profile } from "./profile.js";
import type { ResolvedMention } from "./resolver.js";
import { rangesConflict } from "./valueRange.js";

export interface PairModel {
  readonly embeddings: readonly Embedding[];
  readonly weights: Float32Array;
  /** Divides scores to make them log odds. */
  readonly temperature: number;
}

/** An antecedent that a mention may take. Without a `link`, it starts a chain. */
export interface Option {
  readonly score: number;
  readonly link?: { readonly candidate: Candidate; readonly chain: number; readonly view: ChainView | undefined };
}

/** Best-first clustering of one text: each mention in turn joins the chain of its best-scoring antecedent. */
export class Clustering {
  readonly names = new ChainNames();
  private readonly chains: ChainSummary[] = [];
  /** By the mention's place in the text. */
  private readonly chainOf: number[] = [];
  private readonly scorer: Scorer;

  constructor(private readonly model: PairModel) {
    this.scorer = new Scorer(model.weights);
  }

  /** `watch` sees each mention's options, best first, while the chains are still as they were scored. */
  resolve(
    chunk: readonly Anaphor[],
    watch?: (anaphor: Anaphor, options: readonly Option[]) => void,
  ): ResolvedMention[] {
    const mentions = chunk.map((anaphor) => {
      const { profile } = anaphor.own;
      const options = this.optionsOf(anaphor);
      watch?.(anaphor, options);
      const { link } = options[0]!;
      const chain = link?.chain ?? this.names.startChain();
      (this.chains[chain] ??= new ChainSummary()).add(profile);
      this.chainOf.push(chain);
      if (profile.mention.form === "NAME") this.names.add(chain, profile.mention);
      const chainConfidence = link ? confidenceOf(options, this.model.temperature) : 1;
      return { ...profile.mention, chain, chainConfidence };
    });
    const joins = this.names.joinsByName();
    for (const { own } of chunk) {
      const earlier = joins.get(this.chainOf[own.profile.place]!);
      if (earlier === undefined) continue;
      this.chainOf[own.profile.place] = earlier;
      this.chains[earlier]!.add(own.profile);
    }
    return this.names.endChunk(mentions, joins);
  }

  addFeatures(sink: FeatureSink, anaphor: Anaphor, link: Option["link"]): void {
    if (link) this.addChainPart(sink, anaphor.own.profile, link.chain, link.view);
    this.addPairPart(sink, anaphor, link);
  }

  private optionsOf(anaphor: Anaphor): Option[] {
    const { scorer, chainOf } = this;
    const { profile } = anaphor.own;
    this.addPairPart(scorer, anaphor, undefined);
    const options: Option[] = [{ score: scorer.take() }];
    const chains = new Map<number, { score: number; view: ChainView | undefined } | null>();
    for (const candidate of anaphor.candidates) {
      const chain = chainOf[candidate.other.profile.place]!;
      if (!chains.has(chain)) {
        const views = anaphor.views.filter(({ earlier }) => chainOf[earlier] === chain);
        const view = views.length > 0 ? chainView(views) : undefined;
        this.addChainPart(scorer, profile, chain, view);
        const score = scorer.take();
        chains.set(chain, this.admits(chain, profile) ? { score, view } : null);
      }
      const shared = chains.get(chain);
      if (!shared) continue;
      const link = { candidate, chain, view: shared.view };
      this.addPairPart(scorer, anaphor, link);
      options.push({ score: shared.score + scorer.take(), link });
    }
    return options.sort((a, b) => b.score - a.score);
  }

  private addChainPart(sink: FeatureSink, own: Profile, chain: number, view: ChainView | undefined): void {
    addChainFeatures(sink, own, this.chains[chain]!, view !== undefined);
    if (view) addChainViewFeatures(sink, own, view);
  }

  private addPairPart(sink: FeatureSink, anaphor: Anaphor, link: Option["link"]): void {
    for (const feature of (link?.candidate ?? anaphor).features) sink.add(feature, 1);
    addEmbeddingFeatures(sink, this.model.embeddings, anaphor.own, link?.candidate.other);
    if (link?.view && link.candidate.view)
      addPairViewFeatures(sink, anaphor.own.profile, link.candidate.view, link.view);
  }

  private admits(chain: number, profile: Profile): boolean {
    const { mention, listed, range, renaming, another } = profile;
    const summary = this.chains[chain]!;
    if (range && summary.wordings.some((other) => rangesConflict(range, other.range))) return false;
    if (another || summary.hasOppositeGender(profile)) return false;
    if (listed) return this.names.admitsEntry(chain, mention);
    return mention.form !== "NAME" || this.names.admitsName(chain, mention, renaming, () => true);
  }
}

/** The first option's share in a softmax over each chain's best option. */
export function confidenceOf(options: readonly Option[], temperature: number): number {
  const counted = new Set<number | undefined>();
  let total = 0;
  for (const { score, link } of options) {
    if (!counted.has(link?.chain)) total += Math.exp((score - options[0]!.score) / temperature);
    counted.add(link?.chain);
  }
  return 1 / total;
}

class Scorer implements FeatureSink {
  private readonly sum = new Float64Array(1);

  constructor(private readonly weights: Float32Array) {}

  add(feature: number, value: number): void {
    this.sum[0]! += this.weights[feature]! * value;
  }

  /** The score of the features since the last call. */
  take(): number {
    const score = this.sum[0]!;
    this.sum[0] = 0;
    return score;
  }
}
