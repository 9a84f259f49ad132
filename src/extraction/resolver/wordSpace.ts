import type { InputTable } from "../../model/inputTable.js";

type Vector = ArrayLike<number>;

/** What was fitted on the word vectors: their mean, principal axes and spherical k-means centroids. */
export interface WordSpace {
  readonly mean: number[];
  readonly axes: number[][];
  /** In the reduced space. */
  readonly centroids: number[][];
}

export interface WordPoint {
  /** Of unit length, so that a dot product is a cosine. */
  readonly reduced: Vector;
  readonly cluster: number;
}

/** Gives the point of the word with these tokens, or undefined for no word. */
export type Embed = (tokens: readonly number[]) => WordPoint | undefined;

/** It remembers each word, so make one for each text. */
export function embedder(table: InputTable, { mean, axes, centroids }: WordSpace): Embed {
  const known = new Map<string, WordPoint>();
  return (tokens) => {
    if (tokens.length === 0) return undefined;
    const key = tokens.join();
    let point = known.get(key);
    if (!point) {
      const centred = unit(table.vectorOf(tokens)).map((value, k) => value - mean[k]!);
      const reduced = unit(axes.map((axis) => dot(axis, centred)));
      known.set(key, (point = { reduced, cluster: nearest(centroids, reduced) }));
    }
    return point;
  };
}

export function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let k = 0; k < a.length; k++) sum += a[k]! * b[k]!;
  return sum;
}

export function unit(vector: Vector): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return new Float32Array(vector).map((value) => value / length);
}

export function nearest(centroids: readonly Vector[], vector: Vector): number {
  const cosines = centroids.map((centroid) => dot(centroid, vector));
  return cosines.indexOf(Math.max(...cosines));
}
