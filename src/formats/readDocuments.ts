import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { MAX_CHARACTERS } from "../text/checkText.js";
import { UserError } from "../text/userError.js";
import { decodePieces, decodeText } from "./decodeText.js";
import { FORMATS, formatOf, type ProseFormat } from "./format.js";
import { LARGEST_FILE } from "./limits.js";
import { peek } from "./peek.js";
import { ParserProcess } from "./prose/parserProcess.js";
import type { ReadDocument, ReadItem, ReadOptions } from "./readItem.js";
import { readJsonRows } from "./rows/readJsonRows.js";
import { readTable } from "./rows/readTable.js";
import { unpackedBytes } from "./unpackedBytes.js";

export { type Format, FORMATS, formatOf } from "./format.js";
export type { ReadDocument, ReadItem, ReadOptions } from "./readItem.js";

export interface Source {
  name: string;
  stream: Readable;
  mediaType?: string;
}

const parser = new ParserProcess();

/**
 * The documents in a file. Bad input is never thrown: a bad row is an error among the rest, and a bad file ends with
 * one. The stream is closed once reading ends, however it ends.
 */
export function readDocuments(source: Source, options: ReadOptions = {}): AsyncGenerator<ReadItem> {
  // A file may fail to open before the first item is asked for. Reading it then reports the error.
  source.stream.on("error", () => {});
  return readItems(source, options);
}

async function* readItems({ name, stream, mediaType }: Source, options: ReadOptions): AsyncGenerator<ReadItem> {
  const format = options.format ?? formatOf(name, mediaType);
  const encoding = options.encoding ?? /;\s*charset="?([^";\s]+)/i.exec(mediaType ?? "")?.[1];
  const largest = format && format in LARGEST_FILE ? LARGEST_FILE[format as ProseFormat] : Infinity;
  const unpacked = unpackedBytes(stream, Math.min(largest, options.maxBytes ?? Infinity), options.onBytes);
  let lastLine = 0;
  try {
    const { head, all: bytes } = await peek(unpacked, 1);
    if (!format) {
      const message = `The file's name does not tell its format. Give one of ${FORMATS.join(", ")}.`;
      throw new UserError("UNKNOWN_FORMAT", message, "format");
    }
    if (head.length === 0) throw new UserError("EMPTY_TEXT", "The file is empty.");
    if (format !== "jsonl" && format !== "csv" && format !== "tsv") {
      yield { place: name, document: await readProse(format, await buffer(bytes), { ...options, encoding }) };
      return;
    }
    const text = decodePieces(bytes, encoding);
    const rows = format === "jsonl" ? readJsonRows(text, options) : readTable(text, format, options);
    for await (const { line, ...outcome } of rows) yield { place: `${name}, line ${(lastLine = line)}`, ...outcome };
    if (lastLine === 0) throw new UserError("EMPTY_TEXT", "The file has no rows of data.");
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    yield { place: lastLine ? `${name}, after line ${lastLine}` : name, error: error as UserError };
  } finally {
    await unpacked.return(undefined);
  }
}

async function readProse(format: ProseFormat, bytes: Buffer, options: ReadOptions): Promise<ReadDocument> {
  const { encoding, dateOrder, maxBytes } = options;
  const document =
    format === "text"
      ? { text: decodeText(bytes, encoding).trimEnd() }
      : await parser.parse({ format, bytes, encoding, dateOrder, maxBytes, mostCharacters: MAX_CHARACTERS });
  if (!/\S/.test(document.text)) throw new UserError("EMPTY_TEXT", "The file has no text.");
  return document;
}
