import { digest } from "../../store/ids.js";
import { addTo } from "../../text/groupBy.js";

/** All that linking knows of a chain or a statement. Only those with the same `key` are ever compared. */
export interface Profile {
  readonly key: string;
  /** Such as `born=1950|walk=sport`: sorted, and empty where nothing is known. */
  readonly traits: string;
}

export type Trait = readonly [name: string, value: string];
export type Traits = ReadonlyMap<string, readonly string[]>;

export function writeTraits(traits: readonly Trait[]): string {
  return [...new Set(traits.map(([name, value]) => `${name}=${value}`))].sort().join("|");
}

export function readTraits(written: string): Map<string, string[]> {
  const traits = new Map<string, string[]>();
  for (const pair of written ? written.split("|") : []) addTo(traits, ...(pair.split("=") as [string, string]));
  return traits;
}

export function variantOf(collection: string, { key, traits }: Profile): string {
  return digest(collection, key, traits);
}

/** Whether any value of a trait agrees between the two; undefined where either lacks it. */
export function agreeOn(
  name: string,
  a: Traits,
  b: Traits,
  agree: (x: string, y: string) => boolean = (x, y) => x === y,
): boolean | undefined {
  const [ours, theirs] = [a.get(name), b.get(name)];
  return ours && theirs && ours.some((x) => theirs.some((y) => agree(x, y)));
}
