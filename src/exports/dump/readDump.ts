import { isUtf8 } from "node:buffer";
import type { Entry } from "../../knowledge/archive.js";
import type { Correction } from "../../knowledge/corrections/edit.js";
import type { StoredPack } from "../../store/storedPacks.js";
import { UserError } from "../../text/userError.js";
import { toCorrection, toEntry, toPacks } from "./checkLine.js";
import type { DumpFile, RawLine } from "./dumpFile.js";
import { describeCounts, headerSchema, type Line, lineSchema, type TrailerLine, VERSION } from "./format.js";

const LONGEST_CAUSE = 300;

export type Item = {
  readonly collection: string;
  /** The bytes of its line. */
  readonly size: number;
} & ({ readonly entry: Entry } | { readonly correction: Correction });

/** The checked corrections and documents of a dump. Only a file that is whole comes to its end without a UserError. */
export async function* readDump(
  file: DumpFile,
  onPacks?: (packs: readonly StoredPack[]) => void,
): AsyncGenerator<Item> {
  const reader = new LineReader();
  let last = 0;
  for await (const line of file.lines()) {
    last = line.number;
    let item: Item | undefined;
    try {
      item = reader.read(line);
    } catch (error) {
      // The cause may quote the file, which must not reach a terminal raw.
      const cause = (error as Error).message.replace(/\p{Cc}/gu, "");
      throw file.fault(last, cause.length > LONGEST_CAUSE ? `${cause.slice(0, LONGEST_CAUSE)}…` : cause);
    }
    if (item) yield item;
  }
  if (reader.expected === "header") throw new UserError("INVALID_FILE", `${file.name} is empty.`);
  if (reader.expected === "record") throw file.fault(last, "the dump is cut short: no trailer follows this line.");
  onPacks?.(reader.packs);
}

class LineReader {
  expected: "header" | "record" | "nothing" = "header";
  packs: readonly StoredPack[] = [];
  private readonly corrections = new Set<string>();
  private documents = 0;
  private lastId = "";

  read({ bytes, ended }: RawLine): Item | undefined {
    const text = bytes.toString().trim();
    if (!text) return undefined;
    if (this.expected === "nothing") throw new Error("there is more after the trailer. Restore each dump by itself.");
    const json = parseJson(text);
    if (json === undefined && !ended && this.expected === "record")
      throw new Error("the dump is cut short in the middle of this line.");
    if (!isUtf8(bytes)) throw new Error("it is not UTF-8 text. If the dump was converted, save it as UTF-8 again.");
    if (this.expected === "header") return void this.readHeader(json);
    if (json === undefined) throw new Error("not JSON. Each line must hold one whole object.");

    const line = parseLine(json);
    if (line.kind === "trailer") return void this.readTrailer(line);
    const about = { collection: line.collection, size: bytes.length };
    if (line.kind === "correction") {
      const correction = toCorrection(line);
      if (this.corrections.has(line.id)) throw new Error("an earlier line has this correction too.");
      this.corrections.add(line.id);
      return { ...about, correction };
    }
    const entry = toEntry(line);
    // The order shows a repeat without a list of all the ids.
    if (line.id <= this.lastId)
      throw new Error("this document is repeated or out of place. A dump has each once, in the order of their ids.");
    this.lastId = line.id;
    this.documents++;
    return { ...about, entry };
  }

  private readHeader(json: unknown): void {
    const { data } = headerSchema.safeParse(json);
    if (!data) throw new Error("this is not the header of a dump. Give a file as `throughline dump` wrote it.");
    if (data.version > VERSION)
      throw new Error(`the dump has version ${data.version}, and this release reads up to ${VERSION}. Upgrade it.`);
    this.expected = "record";
  }

  private readTrailer(stated: TrailerLine): void {
    const found = { documents: this.documents, corrections: this.corrections.size };
    if (stated.documents !== found.documents || stated.corrections !== found.corrections)
      throw new Error(`the trailer counts ${describeCounts(stated)}, but the dump has ${describeCounts(found)}.`);
    this.packs = toPacks(stated);
    this.expected = "nothing";
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parseLine(json: unknown): Line {
  const { data, error } = lineSchema.safeParse(json);
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  throw new Error(path.length > 0 ? `"${path.join(".")}": ${message}.` : `${message}.`);
}
