import { randomUUID } from "node:crypto";
import { type FileHandle, open, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { fileName, unreadable } from "../../text/readFile.js";
import { UserError } from "../../text/userError.js";

/** Several times what the longest document takes with its graph. */
export const LONGEST_LINE_BYTES = 256_000_000;
const PIECE_BYTES = 1 << 18;
const LINE_FEED = 0x0a;
const GZIP_MAGIC = Buffer.of(0x1f, 0x8b);

export interface RawLine {
  readonly number: number;
  readonly bytes: Buffer;
  /** False for a last line without a line feed. */
  readonly ended: boolean;
}

/** A file that is read twice. It is held open, so a newer dump that takes its name in between is not the one read. */
export class DumpFile {
  private constructor(
    private readonly path: string,
    private readonly handle: FileHandle,
  ) {}

  /** `-` is standard input. */
  static async open(path: string): Promise<DumpFile> {
    try {
      if (path === "-") return new DumpFile(path, await spooled(process.stdin));
      const handle = await open(path);
      if ((await handle.stat()).isFile()) return new DumpFile(path, handle);
      return new DumpFile(path, await spooled(piecesOf(handle, null)).finally(() => handle.close()));
    } catch (error) {
      throw unreadable(path, error);
    }
  }

  get name(): string {
    return fileName(this.path);
  }

  fault(line: number, cause: string): UserError {
    return new UserError("INVALID_FILE", `${this.name}, line ${line}: ${cause}`);
  }

  async *lines(): AsyncGenerator<RawLine> {
    let [number, length] = [1, 0];
    let pending: Buffer[] = [];
    try {
      for await (let piece of await this.unpacked()) {
        for (let end; (end = piece.indexOf(LINE_FEED)) >= 0; piece = piece.subarray(end + 1)) {
          yield { number: number++, bytes: Buffer.concat([...pending, piece.subarray(0, end)]), ended: true };
          [pending, length] = [[], 0];
        }
        pending.push(piece);
        length += piece.length;
        if (length > LONGEST_LINE_BYTES)
          throw this.fault(number, `it is longer than ${LONGEST_LINE_BYTES.toLocaleString("en-US")} bytes.`);
      }
    } catch (error) {
      if (error instanceof UserError) throw error;
      const { code, message } = error as NodeJS.ErrnoException;
      if (!code?.startsWith("Z_")) throw unreadable(this.path, error);
      throw this.fault(number, `the gzip data is cut short or damaged (${message}).`);
    }
    if (length > 0) yield { number, bytes: Buffer.concat(pending), ended: false };
  }

  close(): Promise<void> {
    return this.handle.close();
  }

  /** Standard input has no name by which to tell whether it is packed. */
  private async unpacked(): Promise<AsyncIterable<Buffer>> {
    const { buffer } = await this.handle.read(Buffer.alloc(2), { position: 0 });
    const pieces = piecesOf(this.handle, 0);
    return buffer.equals(GZIP_MAGIC) ? pipeline(Readable.from(pieces), createGunzip(), () => {}) : pieces;
  }
}

/** A read stream would close the handle when it is dropped. A pipe has no `position`. */
async function* piecesOf(handle: FileHandle, position: number | null): AsyncGenerator<Buffer> {
  for (;;) {
    const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(PIECE_BYTES), { position });
    if (bytesRead === 0) return;
    if (position !== null) position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

/** A copy of what can be read only once. It loses its name at once, so that not even a kill leaves it behind. */
async function spooled(pieces: AsyncIterable<Buffer>): Promise<FileHandle> {
  const path = join(tmpdir(), `throughline-${randomUUID()}`);
  let handle: FileHandle | undefined;
  try {
    handle = await open(path, "wx+", 0o600);
    await rm(path);
    await writeFile(handle, pieces);
    return handle;
  } catch (error) {
    await handle?.close();
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall === "read" ? error : new Error(`no copy of it could be kept in ${tmpdir()} (${message})`);
  }
}
