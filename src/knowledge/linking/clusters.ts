import { bestOf } from "../../text/bestOf.js";
import { compareText } from "../../text/compareText.js";
import { addTo } from "../../text/groupBy.js";
import { readTraits, type Traits } from "./profile.js";
import { type TallyEntry } from "./tally.js";

export interface Likeness {
  /** Below zero where the two are different things. Of several clusters, the highest is joined. */
  readonly affinity: (variant: Traits, cluster: Traits) => number;
  /** The traits that tell clusters apart, the surest first. */
  readonly telling: readonly string[];
  /** What fits several clusters alike joins the largest, if that has this many times the documents of the rest together. */
  readonly dominance: number;
  /** Two descriptions with different slots never fit, so they need not be compared. */
  readonly slot?: (traits: Traits) => string | undefined;
}

export interface Cluster {
  /** Its fullest description. */
  readonly first: string;
  readonly traits: Map<string, string[]>;
  documents: number;
}

/** Clusters by the slot of their first description. */
type Round = Map<string | undefined, Cluster[]>;

/**
 * Sorts the descriptions that share a key into the things that they describe. The result depends only on which
 * descriptions there are and how often, never on the order in which they came.
 */
export class Clusters {
  /** Each round takes what fitted several clusters of the round before. */
  private readonly rounds: Round[] = [];
  private readonly homes = new Map<string, Cluster>();
  /** How many clusters have each `name=value`. */
  private readonly bearers = new Map<string, number>();
  /** Where a bare name belongs. */
  readonly main: Cluster | undefined;

  constructor(
    variants: readonly TallyEntry[],
    private readonly likeness: Likeness,
  ) {
    const telling = (traits: Traits): number =>
      likeness.telling.reduce((sum, name) => 2 * sum + Number(traits.has(name)), 0);
    let waiting = variants
      .map(({ fields: [written = ""], count }) => ({ written, count, traits: readTraits(written) }))
      .map((variant) => ({ ...variant, telling: telling(variant.traits) }))
      .sort(
        (a, b) => b.telling - a.telling || b.written.length - a.written.length || compareText(a.written, b.written),
      );

    while (waiting.length > 0) {
      const round: Round = new Map();
      this.rounds.push(round);
      const torn = waiting.filter(({ written, traits, count }) => {
        const fitting = this.bestFits(traits, round);
        if (fitting.length > 1) return true;
        const home = fitting[0] ?? { first: written, traits: new Map(), documents: 0 };
        if (fitting.length === 0) addTo(round, likeness.slot?.(traits), home);
        this.addTraits(home, traits);
        home.documents += count;
        this.homes.set(written, home);
        return false;
      });
      waiting = torn.filter(({ written, traits }) => {
        const home = this.choose(traits, round);
        if (home) this.homes.set(written, home);
        return !home;
      });
    }
    this.main = this.of("");
  }

  /** Also for a description that no document gives, such as that of a correction. */
  of(written: string): Cluster | undefined {
    const known = this.homes.get(written);
    if (known) return known;
    const traits = readTraits(written);
    return this.rounds.map((round) => this.choose(traits, round)).find(Boolean);
  }

  /** What its id is made from: nothing for the main cluster, and else the surest trait that no other has. */
  label(written: string): string {
    const cluster = this.of(written);
    if (!cluster) return written;
    if (cluster === this.main) return "";
    for (const name of this.likeness.telling) {
      const own = cluster.traits.get(name)?.toSorted()[0];
      if (own && this.bearers.get(`${name}=${own}`) === 1) return `${name}=${own}`;
    }
    return `as ${cluster.first}`;
  }

  private addTraits(cluster: Cluster, traits: Traits): void {
    for (const [name, values] of traits) {
      for (const value of values.filter((value) => !cluster.traits.get(name)?.includes(value))) {
        addTo(cluster.traits, name, value);
        this.bearers.set(`${name}=${value}`, (this.bearers.get(`${name}=${value}`) ?? 0) + 1);
      }
    }
  }

  private choose(traits: Traits, round: Round): Cluster | undefined {
    const fitting = this.bestFits(traits, round);
    if (fitting.length < 2) return fitting[0];
    const largest = bestOf(fitting, ({ documents }) => [documents]);
    const rest = fitting.reduce((sum, { documents }) => sum + documents, -largest.documents);
    const alone = fitting.every((other) => other === largest || other.documents < largest.documents);
    return alone && largest.documents >= this.likeness.dominance * rest ? largest : undefined;
  }

  private bestFits(traits: Traits, round: Round): Cluster[] {
    const slot = this.likeness.slot?.(traits);
    const near = slot === undefined ? [...round.values()] : [round.get(slot) ?? [], round.get(undefined) ?? []];
    const candidates = near.flat();
    const affinities = candidates.map((cluster) => this.likeness.affinity(traits, cluster.traits));
    const best = affinities.reduce((most, affinity) => Math.max(most, affinity), 0);
    return candidates.filter((_, k) => affinities[k] === best);
  }
}
