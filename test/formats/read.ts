import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { expect } from "vitest";
import { type ReadDocument, readDocuments, type ReadItem, type ReadOptions } from "../../src/formats/readDocuments.js";

export const fixture = (name: string): Buffer => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
export const STORY = fixture("story.txt").toString().trim();

type Content = string | Buffer | Readable;

export async function read(
  name: string,
  content: Content,
  options: ReadOptions = {},
  mediaType?: string,
): Promise<ReadItem[]> {
  const stream = content instanceof Readable ? content : Readable.from([Buffer.from(content)]);
  const items: ReadItem[] = [];
  for await (const item of readDocuments({ name, stream, mediaType }, options)) items.push(item);
  return items;
}

/** Each item as its text, or as its place and message. */
export async function outline(...input: Parameters<typeof read>): Promise<string[]> {
  return (await read(...input)).map((item) =>
    "error" in item ? `${item.place}: ${item.error.message}` : item.document.text,
  );
}

export async function documents(...input: Parameters<typeof read>): Promise<ReadDocument[]> {
  return (await read(...input)).map((item) => {
    if ("error" in item) throw item.error;
    return item.document;
  });
}

export async function only(...input: Parameters<typeof read>): Promise<ReadDocument> {
  const all = await documents(...input);
  expect(all).toHaveLength(1);
  return all[0]!;
}

/** The code and message of the one item, which must be an error. */
export async function refusal(...input: Parameters<typeof read>): Promise<string> {
  const items = await read(...input);
  expect(items).toEqual([{ place: expect.any(String), error: expect.objectContaining({ name: "UserError" }) }]);
  const { error } = items[0] as Extract<ReadItem, { error: unknown }>;
  return `${error.code} ${error.message}`;
}

/** A stream that never ends, so a test of it passes only if reading stops by itself. */
export function endless(start: string, repeated: string): Readable {
  const piece = Buffer.from(repeated.repeat(Math.ceil(50_000 / repeated.length)));
  function* pieces(): Generator<Buffer> {
    yield Buffer.from(start);
    for (;;) yield piece;
  }
  return Readable.from(pieces());
}
