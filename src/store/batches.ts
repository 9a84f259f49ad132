const BATCH_SIZE = 2000;

/** Slices of a list, each with the position of its first item, so that no statement carries a whole book. */
export function* batches<T>(items: readonly T[], size = BATCH_SIZE): Generator<[batch: T[], offset: number]> {
  for (let offset = 0; offset < items.length; offset += size) yield [items.slice(offset, offset + size), offset];
}
