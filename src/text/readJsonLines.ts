import type { z } from "zod";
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
  let number = 1;
  let pending = "";
  const fault = (cause: string): UserError =>
    new UserError("INVALID_FILE", `${fileName(path)}, line ${number}: ${cause}.`);
  const endLine = (): void => {
    const line = pending.trim();
    if (line) lines.push({ place: `${fileName(path)}, line ${number}`, value: parse(line, schema, fault) });
    pending = "";
    number++;
  };
  for await (const piece of readPieces(path)) {
    piece.split("\n").forEach((part, k) => {
      if (k > 0) endLine();
      pending += part;
    });
    if (pending.length > LONGEST_LINE)
      throw fault(`it is longer than ${LONGEST_LINE.toLocaleString("en-US")} characters`);
  }
  endLine();
  if (lines.length === 0) throw new UserError("INVALID_FILE", `${fileName(path)} is empty.`);
  return lines;
}

function parse<T>(line: string, schema: z.ZodType<T>, fault: (cause: string) => Error): T {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch (error) {
    throw fault(`not JSON (${(error as Error).message.replace(/\p{Cc}/gu, "")}). Each line must hold one whole object`);
  }
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  throw fault(path.length > 0 ? `"${path.join(".")}": ${message}` : message);
}
