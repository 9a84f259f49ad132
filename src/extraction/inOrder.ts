import { Readable } from "node:stream";

/** How many times `width` results may wait for an earlier one, so that a long text does not idle the other lanes. */
const LEAD = 8;

/** Works on `width` items at a time, and yields the results in the order of the items. */
export function inOrder<Item, Result>(
  items: Iterable<Item>,
  width: number,
  work: (item: Item) => Promise<Result>,
): AsyncIterable<Result> {
  const options = { concurrency: width, highWaterMark: LEAD * width };
  return Readable.from(items).map(work, options);
}
