import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "../store/temporaryFolder.js";

/** Writes objects as JSON Lines, or anything else as it is, and returns the path. */
export function corpusFile(content: string | Buffer | readonly object[], name = "corpus.jsonl"): string {
  const path = join(temporaryFolder(), name);
  const raw = typeof content === "string" || Buffer.isBuffer(content);
  writeFileSync(path, raw ? content : content.map((line) => `${JSON.stringify(line)}\n`).join(""));
  return path;
}
