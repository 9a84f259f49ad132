import { bestOf } from "../../text/bestOf.js";
import { readTraits, type Traits } from "./profile.js";
import { compareText, type TallyEntry } from "./tally.js";

export interface Likeness {
  /** Below zero where the two are different things. Of several clusters, the highest is joined. */
  readonly affinity: (variant: Traits, cluster: Traits) => number;
  /** The traits that tell clusters apart, the surest first. */
  readonly telling: readonly string[];
  /** What fits several clusters alike joins the largest, if that has this many times the documents of the rest together. */
  readonly dominance: number;
}

export interface Cluster {
  /** Its fullest description. */
  readonly first: string;
  readonly traits: Map<string, string[]>;
  documents: number;
}

/**
 * Sorts the descriptions that share a key into the things that they describe. The result depends only on which
 * descriptions there are and how often, never on the order in which they came.
 */
export class Clusters {
  /** Each round takes what fitted several clusters of the round before. */
  private readonly rounds: Cluster[][] = [];
  private readonly homes = new Map<string, Cluster>();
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
      const round: Cluster[] = [];
      this.rounds.push(round);
      const torn = waiting.filter(({ written, traits, count }) => {
        const fitting = this.bestFits(traits, round);
        if (fitting.length > 1) return true;
        if (fitting.length === 0) round.push({ first: written, traits: new Map(), documents: 0 });
        const home = fitting[0] ?? round.at(-1)!;
        for (const [name, values] of traits)
          home.traits.set(name, [...new Set([...(home.traits.get(name) ?? []), ...values])]);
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
    const others = this.rounds.flat().filter((other) => other !== cluster);
    for (const name of this.likeness.telling) {
      const own = cluster.traits.get(name)?.toSorted()[0];
      if (own && !others.some(({ traits }) => traits.get(name)?.includes(own))) return `${name}=${own}`;
    }
    return `as ${cluster.first}`;
  }

  private choose(traits: Traits, round: readonly Cluster[]): Cluster | undefined {
    const fitting = this.bestFits(traits, round);
    if (fitting.length < 2) return fitting[0];
    const largest = bestOf(fitting, ({ documents }) => [documents]);
    const rest = fitting.reduce((sum, { documents }) => sum + documents, -largest.documents);
    const alone = fitting.every((other) => other === largest || other.documents < largest.documents);
    return alone && largest.documents >= this.likeness.dominance * rest ? largest : undefined;
  }

  private bestFits(traits: Traits, round: readonly Cluster[]): Cluster[] {
    const affinities = round.map((cluster) => this.likeness.affinity(traits, cluster.traits));
    const best = affinities.reduce((most, affinity) => Math.max(most, affinity), 0);
    return round.filter((_, k) => affinities[k] === best);
  }
}
