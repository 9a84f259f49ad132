import { PCA } from "ml-pca";
import { dot, nearest, unit, type WordSpace } from "../../extraction/resolver/wordSpace.js";
import { groupBy } from "../../text/groupBy.js";

const ROUNDS = 15;

/** PCA of the words' unit vectors, then spherical k-means in the reduced space. */
export function fitWordSpace(vectors: readonly Float32Array[], dimensions: number, clusters: number): WordSpace {
  const rows = vectors.map((vector) => Array.from(unit(vector)));
  const mean = sumOf(rows).map((value) => value / rows.length);
  const axes = new PCA(rows, { method: "covarianceMatrix" }).getLoadings().to2DArray().slice(0, dimensions);
  const points = rows.map((row) => unit(axes.map((axis) => dot(axis, row) - dot(axis, mean))));
  return { mean, axes, centroids: sphericalKMeans(points, clusters).map((one) => [...one]) };
}

/** Starts from evenly spaced points, so the same words always give the same clusters. */
export function sphericalKMeans(points: readonly Float32Array[], clusters: number): Float32Array[] {
  const count = Math.min(clusters, points.length);
  let centroids = Array.from({ length: count }, (_, k) => points[Math.floor((k * points.length) / count)]!);
  for (let round = 0; round < ROUNDS; round++) {
    const members = groupBy(points, (point) => nearest(centroids, point));
    centroids = centroids.map((centroid, k) => unit(sumOf(members.get(k) ?? [centroid])));
  }
  return centroids;
}

function sumOf(vectors: readonly ArrayLike<number>[]): number[] {
  return Array.from(vectors[0]!, (_, k) => vectors.reduce((sum, vector) => sum + vector[k]!, 0));
}
