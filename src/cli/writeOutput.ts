import { randomBytes } from "node:crypto";
import { createWriteStream, existsSync, openSync, realpathSync, rmSync, statSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { UserError } from "../text/userError.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such folder",
  ENOTDIR: "there is no such folder",
  EACCES: "permission denied",
  ENOSPC: "the disk is full",
};

/** Writes to standard output for `-`, or else to a private file, which appears whole or not at all. `.gz` packs it. */
export async function writeOutput(path: string, pieces: AsyncIterable<string>, overwrite = false): Promise<void> {
  const source = Readable.from(pieces, { objectMode: false });
  try {
    if (path === "-") await pipeline(source, process.stdout, { end: false });
    else await writeWhole(targetOf(path, overwrite), source, /\.gz$/i.test(path));
  } catch (error) {
    const { code = "", syscall, message } = error as NodeJS.ErrnoException;
    if (!syscall || code === "EPIPE") throw error;
    const name = path === "-" ? "to standard output" : path;
    throw new UserError("UNWRITABLE_FILE", `Cannot write ${name}: ${CAUSES[code] ?? message}.`);
  }
}

/** The rename would replace a link or a device itself, and not write through it. */
function targetOf(path: string, overwrite: boolean): string {
  if (!existsSync(path)) return path;
  if (!statSync(path).isFile())
    throw new UserError("UNWRITABLE_FILE", `${path} is not a file. Name one, or give - for standard output.`);
  if (!overwrite) throw new UserError("FILE_EXISTS", `${path} exists. Choose another name, or give --overwrite.`);
  return realpathSync(path);
}

async function writeWhole(path: string, source: Readable, packed: boolean): Promise<void> {
  const partial = `${path}.${randomBytes(4).toString("hex")}.partial`;
  const abandon = (signal: NodeJS.Signals): void => {
    rmSync(partial, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, abandon);
  try {
    const file = createWriteStream(partial, { fd: openSync(partial, "wx", 0o600), flush: true });
    await (packed ? pipeline(source, createGzip(), file) : pipeline(source, file));
    await rename(partial, path);
  } finally {
    for (const signal of SIGNALS) process.off(signal, abandon);
    await rm(partial, { force: true });
  }
}
