/** The value that ranks highest, comparing ranks number by number; the first of equals. `values` is not empty. */
export function bestOf<T>(values: readonly T[], rankOf: (value: T) => readonly (number | boolean)[]): T {
  let best = values[0] as T;
  let bestRank = rankOf(best);
  for (const value of values.slice(1)) {
    const rank = rankOf(value);
    const deciding = rank.findIndex((place, k) => place !== bestRank[k]);
    if (deciding >= 0 && Number(rank[deciding]) > Number(bestRank[deciding])) [best, bestRank] = [value, rank];
  }
  return best;
}
