import type { TokenisedText } from "../reading/tokenisedText.js";
import { CandidateIndex } from "./candidateIndex.js";
import type { Embedded } from "./embeddingFeatures.js";
import { profileOf } from "./profile.js";
import { Quotations } from "./quotations.js";
import { newChainFeatures, pairFeatures } from "./surfaceFeatures.js";
import type { LinkerView, ScoredMention } from "./tableReader.js";
import type { Embed } from "./wordSpace.js";

/** A mention with all that can be known of its choices before any chain is. */
export interface Anaphor {
  readonly own: Embedded;
  readonly features: readonly number[];
  readonly candidates: readonly Candidate[];
  /** Empty where the linker's scores are not used. */
  readonly views: readonly LinkerView[];
}

export interface Candidate {
  readonly other: Embedded;
  readonly features: readonly number[];
  readonly view: LinkerView | undefined;
}

/** Besides those from the index, a mention's candidates are the linker's favourites or, without it, the nearest. */
const FAVOURITES = 5;
const NEAREST = { any: 8, ofItsType: 10, searched: 60 };
/** The linker's word is final on a pair that it has seen and scored this low. */
const HOPELESS_LOGIT = -7;

/** Pairs each mention of a text with a bounded number of earlier ones. */
export class PairFinder {
  private readonly earlier: Embedded[] = [];
  private readonly index = new CandidateIndex();
  private readonly quotations: Quotations;

  constructor(
    private readonly source: TokenisedText,
    private readonly withLinker: boolean,
    private readonly embed?: Embed,
  ) {
    this.quotations = new Quotations(source);
  }

  find(chunk: readonly ScoredMention[]): Anaphor[] {
    const mentions = chunk.map(({ mention }) => mention);
    return chunk.map(({ mention, views: all }) => {
      const profile = profileOf(this.source, mention, this.earlier.length, this.quotations.holding(mention, mentions));
      const own = { profile, head: this.embed?.(profile.headTokens), governor: this.embed?.(profile.governorTokens) };
      const views = this.withLinker ? all : [];
      const places = new Set([
        ...(this.withLinker ? favourites(views) : this.nearest(own)),
        ...this.index.find(profile),
      ]);
      const candidates: Candidate[] = [];
      for (const place of places) {
        const [other, view] = [this.earlier[place]!, views.find(({ earlier }) => earlier === place)];
        if (view && isHopeless(view)) continue;
        candidates.push({ other, view, features: pairFeatures(profile, other.profile, view !== undefined) });
      }
      this.earlier.push(own);
      this.index.add(profile);
      return { own, features: newChainFeatures(profile), candidates, views };
    });
  }

  private nearest({ profile }: Embedded): number[] {
    const latest = this.earlier.slice(-NEAREST.searched).map((other) => other.profile);
    const alike = latest.filter(({ type }) => type === profile.type);
    return [...latest.slice(-NEAREST.any), ...alike.slice(-NEAREST.ofItsType)].map(({ place }) => place).reverse();
  }
}

function isHopeless({ antecedent, sameThing }: LinkerView): boolean {
  return Math.max(antecedent, sameThing) < HOPELESS_LOGIT;
}

function favourites(views: readonly LinkerView[]): number[] {
  return views
    .filter((view) => !isHopeless(view))
    .sort((a, b) => b.antecedent - a.antecedent)
    .slice(0, FAVOURITES)
    .map(({ earlier }) => earlier);
}
