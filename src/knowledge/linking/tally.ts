import type { Tally } from "../../store/sharedRecords.js";
import { compareText } from "../../text/compareText.js";

/** What one document gives to the tally of the record `to`. */
export interface Contribution {
  readonly to: string;
  /** Its fields hold no tab. */
  readonly key: readonly string[];
  readonly weight?: number;
}

export interface TallyEntry {
  readonly fields: readonly string[];
  /** How many documents gave it. */
  readonly count: number;
  readonly weight: number;
}

/** Changes to the tallies of many records. */
export class Deltas {
  private readonly sums = new Map<string, Map<string, [number, number]>>();

  /** A document counts once for each key, with its greatest weight. */
  add(contributions: Iterable<Contribution>, sign: 1 | -1): void {
    const distinct = new Map<string, { to: string; key: string; weight: number }>();
    for (const { to, key: fields, weight = 0 } of contributions) {
      const key = fields.join("\t");
      if (weight >= (distinct.get(`${to}\n${key}`)?.weight ?? 0)) distinct.set(`${to}\n${key}`, { to, key, weight });
    }
    for (const { to, key, weight } of distinct.values()) {
      const sums = this.sums.get(to) ?? new Map<string, [number, number]>();
      const [count, total] = sums.get(key) ?? [0, 0];
      if (count + sign === 0 && total + sign * weight === 0) sums.delete(key);
      else sums.set(key, [count + sign, total + sign * weight]);
      if (sums.size > 0) this.sums.set(to, sums);
      else this.sums.delete(to);
    }
  }

  /** The records whose tallies change. */
  ids(): string[] {
    return [...this.sums.keys()];
  }

  /** Its keys are sorted, so that all that is made from it is the same in whatever order the documents came. */
  applyTo(id: string, tally: Tally = {}): Tally {
    const next = new Map(Object.entries(tally));
    for (const [key, [count, weight]] of this.sums.get(id) ?? []) {
      const [oldCount, oldWeight] = next.get(key) ?? [0, 0];
      if (oldCount + count === 0) next.delete(key);
      else next.set(key, [oldCount + count, oldWeight + weight]);
    }
    return Object.fromEntries([...next].sort(([a], [b]) => compareText(a, b)));
  }
}

/** The entries whose key starts with `topic`, without it. */
export function entriesOf(tally: Tally, topic: string): TallyEntry[] {
  const prefix = `${topic}\t`;
  return Object.keys(tally)
    .filter((key) => key === topic || key.startsWith(prefix))
    .map((key) => ({ fields: key.split("\t").slice(1), count: tally[key]![0], weight: tally[key]![1] }));
}

export function countOf(tally: Tally, topic: string): number {
  return tally[topic]?.[0] ?? 0;
}
