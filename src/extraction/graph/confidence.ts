/** Three decimals: more would only be noise in every stored row. */
export function rounded(confidence: number): number {
  return Math.round(confidence * 1000) / 1000;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
