import type { z } from "zod";
import { jsonLines } from "./jsonLines.js";
import { fileName, readPieces } from "./readFile.js";
import { UserError } from "./userError.js";

const LONGEST_LINE = 64_000_000;

export interface Line<T> {
  /** The file and line, for messages. */
  readonly place: string;
  readonly value: T;
}

/** Reads a whole JSON Lines file, so that a fault on its last line shows before any work is done. */
export async function readJsonLines<T>(path: string, schema: z.ZodType<T>): Promise<Line<T>[]> {
  const lines: Line<T>[] = [];
  for await (const line of jsonLines(readPieces(path), LONGEST_LINE)) {
    const place = `${fileName(path)}, line ${line.number}`;
    if ("fault" in line) throw new UserError("INVALID_FILE", `${place}: ${line.fault}.`);
    const { data, error } = schema.safeParse(line.value);
    if (error) {
      const { path: keys, message } = error.issues[0]!;
      throw new UserError("INVALID_FILE", `${place}: ${keys.length > 0 ? `"${keys.join(".")}": ` : ""}${message}.`);
    }
    lines.push({ place, value: data });
  }
  if (lines.length === 0) throw new UserError("INVALID_FILE", `${fileName(path)} is empty.`);
  return lines;
}
