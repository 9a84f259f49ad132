import { createReadStream } from "node:fs";
import { basename, resolve } from "node:path";
import { AS_FLAG } from "../../formats/namingSetting.js";
import { readDocuments, type ReadOptions } from "../../formats/readDocuments.js";
import { fileName } from "../../text/readFile.js";
import type { JobInput } from "../draftJob.js";
import { type Defaults, FromFiles } from "../fromFiles.js";
import type { FoundFile } from "./findFiles.js";

const READ_AHEAD = 256_000;

/** An input, and how many bytes of all the files lie before its end. */
export type Measured = JobInput & { readonly place: string; readonly bytes: number };

/** The documents of the files, in order. A file that is one document has its absolute path as its id. */
export async function* readFiles(
  files: readonly FoundFile[],
  options: ReadOptions,
  defaults: Defaults,
  spell = AS_FLAG,
): AsyncGenerator<Measured> {
  const fromFiles = new FromFiles(defaults, spell);
  let before = 0;
  for (const { path, size, error } of files) {
    if (error) {
      yield { place: path, error, bytes: before };
      continue;
    }
    const stream = path === "-" ? process.stdin : createReadStream(path);
    // What comes through a pipe has no path that would name it again.
    const whole = size === null ? {} : { externalId: resolve(path), title: basename(path) };
    const format = options.format ?? (path === "-" ? "text" : undefined);
    let seen = 0;
    for await (const item of readDocuments({ name: fileName(path), stream }, { ...options, format })) {
      // Rows are read well ahead of their turn, so near the stream's position their own sizes say more.
      const read = Math.min(size ?? 0, stream.bytesRead || 0);
      if ("document" in item) seen += item.row === undefined ? read : Buffer.byteLength(item.document.text);
      yield {
        ...fromFiles.input(item, whole),
        place: item.place,
        bytes: before + Math.max(read - READ_AHEAD, Math.min(read, seen)),
      };
    }
    before += size ?? 0;
  }
}
