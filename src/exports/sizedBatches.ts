/** Runs of items whose sizes add up to at most `budget`. An item that is larger comes alone. */
export async function* sizedBatches<T>(
  items: Iterable<T> | AsyncIterable<T>,
  sizeOf: (item: T) => number,
  budget: number,
): AsyncGenerator<T[]> {
  let batch: T[] = [];
  let total = 0;
  for await (const item of items) {
    const size = sizeOf(item);
    if (batch.length > 0 && total + size > budget) {
      yield batch;
      [batch, total] = [[], 0];
    }
    batch.push(item);
    total += size;
  }
  if (batch.length > 0) yield batch;
}
