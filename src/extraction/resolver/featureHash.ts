/** A feature is a hash of its template and values: looking up joined strings would take most of the resolver's time. */
export const FEATURE_SLOTS = 2 ** 20;

/** Takes each feature of a decision in turn, to score it or to learn from it. */
export interface FeatureSink {
  add(feature: number, value: number): void;
}

/** FNV-1a. */
export function hashWord(word: string): number {
  let hash = 0x811c9dc5;
  for (let k = 0; k < word.length; k++) hash = Math.imul(hash ^ word.charCodeAt(k), 0x01000193);
  return hash >> 2;
}

export function feature(template: number, a = 0, b = 0, c = 0): number {
  return mix(mix(mix(template, a), b), c) & (FEATURE_SLOTS - 1);
}

export function templates<Name extends string>(...names: Name[]): Record<Name, number> {
  return Object.fromEntries(names.map((name) => [name, hashWord(name)])) as Record<Name, number>;
}

/** 0, 1, 2, 3, then one bucket for each doubling. */
export function bucket(count: number): number {
  return count < 4 ? count : 33 - Math.clz32(count);
}

function mix(hash: number, value: number): number {
  const product = Math.imul(Math.imul(hash, 0x9e3779b1) ^ value, 0x85ebca6b);
  return product ^ (product >>> 15);
}
