import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { whyUnreadable } from "../text/readFile.js";
import { UserError } from "../text/userError.js";
import { tooLarge } from "./limits.js";
import { peek } from "./peek.js";

const LARGEST_PIECE = 65_536;

/** A stream's bytes in small pieces. Gzip is known by its first bytes, since a download may keep or lose its ".gz". */
export async function* unpackedBytes(
  stream: Readable,
  limit: number,
  onBytes?: (count: number) => void,
): AsyncGenerator<Buffer> {
  try {
    const { head, all } = await peek(upTo(limit, stream), 2);
    const [first, second] = Buffer.concat(head);
    const gzipped = first === 0x1f && second === 0x8b;
    const pieces = gzipped
      ? upTo(
          limit,
          pipeline(all, createGunzip({ chunkSize: LARGEST_PIECE }), () => {}),
        )
      : all;
    for await (const piece of pieces) {
      onBytes?.(piece.length);
      yield piece;
    }
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError("UNREADABLE_FILE", `Cannot read the file: ${whyUnreadable(error)}.`);
  }
}

async function* upTo(limit: number, chunks: AsyncIterable<Buffer | string>): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of chunks) {
    const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
    for (let start = 0; start < bytes.length; start += LARGEST_PIECE) {
      const piece = bytes.subarray(start, start + LARGEST_PIECE);
      if ((size += piece.length) > limit) throw tooLarge(limit);
      yield piece;
    }
  }
}
