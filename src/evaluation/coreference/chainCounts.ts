import { groupBy } from "../../text/groupBy.js";
import { bestMatching, type Edge } from "../bestMatching.js";
import type { Counts } from "../tally.js";

type Chains = readonly (readonly string[])[];
type Metric = "muc" | "b_cubed" | "ceaf_m" | "ceaf_e" | "lea" | "links" | "non_links";

/** The mentions that a predicted chain (row) and a gold chain (column) share, and the sizes of the two. */
interface Overlap extends Edge {
  readonly shared: number;
  readonly made: number;
  readonly wanted: number;
}

/** The counts of every coreference metric, for disjoint chains of mention keys. BLANC is made of the last two. */
export function chainCounts(predicted: Chains, gold: Chains): Record<Metric, Counts> {
  const goldChain = new Map(gold.flatMap((chain, column) => chain.map((mention) => [mention, column] as const)));
  const overlaps = predicted.flatMap((chain, row) =>
    [...groupBy(chain, (mention) => goldChain.get(mention))].flatMap(([column, { length }]): Overlap[] =>
      column === undefined ? [] : [{ row, column, shared: length, made: chain.length, wanted: gold[column]!.length }],
    ),
  );
  const [made, wanted] = [sum(predicted, ({ length }) => length), sum(gold, ({ length }) => length)];
  const [madeLinks, wantedLinks] = [predicted, gold].map((side) => sum(side, ({ length }) => pairs(length))) as [
    number,
    number,
  ];

  const both = (right: number, predictedCount: number, goldCount: number): Counts => [
    right,
    predictedCount,
    right,
    goldCount,
  ];
  const perMention = (credit: (shared: number, size: number, otherSize: number) => number): Counts => [
    sum(overlaps, (one) => credit(one.shared, one.made, one.wanted)),
    made,
    sum(overlaps, (one) => credit(one.shared, one.wanted, one.made)),
    wanted,
  ];
  const aligned = (likeness: (overlap: Overlap) => number): number => sum(bestMatching(overlaps, likeness), likeness);
  const sharedOf = (some: readonly Overlap[]): number => sum(some, ({ shared }) => shared);
  const linksWithin = (side: keyof Edge): number =>
    sum([...groupBy(overlaps, (one) => one[side]).values()], (some) => pairs(sharedOf(some)));
  const links = sum(overlaps, ({ shared }) => pairs(shared));
  // Pairs of shared mentions, less those linked on either side: listing them would be quadratic.
  const nonLinks = pairs(sharedOf(overlaps)) - linksWithin("row") - linksWithin("column") + links;

  return {
    muc: both(sharedOf(overlaps) - overlaps.length, made - predicted.length, wanted - gold.length),
    b_cubed: perMention((shared, size) => shared ** 2 / size),
    ceaf_m: both(
      aligned(({ shared }) => shared),
      made,
      wanted,
    ),
    ceaf_e: both(
      aligned((one) => (2 * one.shared) / (one.made + one.wanted)),
      predicted.length,
      gold.length,
    ),
    // A singleton has one link, to itself, which only another singleton shares.
    lea: perMention((shared, size, otherSize) =>
      size === 1 ? Number(otherSize === 1) : (size * pairs(shared)) / pairs(size),
    ),
    links: both(links, madeLinks, wantedLinks),
    non_links: both(nonLinks, pairs(made) - madeLinks, pairs(wanted) - wantedLinks),
  };
}

function pairs(size: number): number {
  return size < 2 ? 0 : (size * (size - 1)) / 2;
}

function sum<T>(values: readonly T[], valueOf: (value: T) => number): number {
  return values.reduce((total, value) => total + valueOf(value), 0);
}
