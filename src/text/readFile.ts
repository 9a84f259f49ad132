import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { UserError } from "./userError.js";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
  ERR_ENCODING_INVALID_ENCODED_DATA: "it is not UTF-8 text. Save it as UTF-8",
};

export function fileName(path: string): string {
  return path === "-" ? "standard input" : path;
}

export function whyUnreadable(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? (code.startsWith("Z_") ? `its gzip data is damaged or cut short (${message})` : message);
}

/** The text of a UTF-8 file, piece by piece. `-` is standard input, and a `.gz` file is unpacked. */
export async function* readPieces(path: string): AsyncGenerator<string> {
  const file = path === "-" ? process.stdin : createReadStream(path);
  const bytes = /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => {}) : file;
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  try {
    for await (const piece of bytes) yield decoder.decode(piece as Buffer, { stream: true });
    yield decoder.decode();
  } catch (error) {
    throw unreadable(path, error);
  }
}

export function unreadable(path: string, error: unknown): UserError {
  return new UserError("UNREADABLE_FILE", `Cannot read ${fileName(path)}: ${whyUnreadable(error)}.`);
}

/** A file's text, byte-order mark included, so that offsets count from its first character. */
export async function readText(path: string, mostCharacters: number): Promise<string> {
  let text = "";
  for await (const piece of readPieces(path)) {
    text += piece;
    // A character is at most two UTF-16 units.
    if (text.length > 2 * mostCharacters) {
      const limit = mostCharacters.toLocaleString("en-US");
      throw new UserError(
        "TEXT_TOO_LONG",
        `${fileName(path)} is over the limit of ${limit} characters. Split it into parts.`,
      );
    }
  }
  return text;
}
