import { stat } from "node:fs/promises";
import { parseDocumentDate } from "../../text/documentDate.js";
import { readPieces } from "../../text/readFile.js";
import { type Line, readJsonLines } from "../../text/readJsonLines.js";
import { UserError } from "../../text/userError.js";
import type { CorpusDocument, Layer } from "../corpusDocument.js";
import { type CorpusLine, corpusLine } from "./corpusLine.js";
import { faultOf } from "./faultOf.js";
import { readConll } from "./readConll.js";

const ITEM_KEYS = { mentions: ["type", "form"], triggers: ["type", "event", "flags", "arguments"] } as const;

/**
 * Reads and checks a labelled file: JSON Lines or CoNLL-2012 columns, gzipped or not.
 * Predictions are read with their `gold`, whose texts they must repeat exactly or leave out. Those for other
 * documents are dropped.
 */
export async function readCorpus(path: string, gold?: readonly CorpusDocument[]): Promise<CorpusDocument[]> {
  const lines = (await isConll(path)) ? await readConll(path) : await readJsonLines(path, corpusLine);
  const goldTexts = gold && new Map(gold.map(({ id, text }) => [String(id), text]));
  const unused = unusedKeys(lines);
  const places = new Map<string, string>();
  return lines.flatMap(({ place, value }) => {
    const invalid = (cause: string): UserError => new UserError("INVALID_FILE", `${place}: ${cause}.`);
    const id = String(value.id);
    if (places.has(id)) throw invalid(`the id ${JSON.stringify(id)} is already used in ${places.get(id)}`);
    places.set(id, place);
    if (goldTexts && !goldTexts.has(id)) return [];

    const text = goldTexts?.get(id) ?? value.text;
    if (text === undefined) throw invalid('"text" is missing');
    if (text !== (value.text ?? text)) {
      throw invalid(`the text of ${JSON.stringify(id)} is not the gold file's, so their offsets cannot be compared`);
    }
    const document = { ...filled(value, unused), text, date: dateOf(value, invalid) };
    const fault = faultOf(document);
    if (fault) throw invalid(fault);
    return [document];
  });
}

async function isConll(path: string): Promise<boolean> {
  if (/conll(\.gz)?$/i.test(path)) return true;
  // A pipe can be read only once. Why a file cannot be read at all is for its reader to say.
  if (!(await stat(path).catch(() => null))?.isFile()) return false;
  for await (const piece of readPieces(path)) return piece.trimStart().startsWith("#");
  return false;
}

/** Decided over the whole file, since a document without triggers cannot show whether triggers have types. */
function unusedKeys(lines: readonly Line<CorpusLine>[]): Layer[] {
  return (["mentions", "triggers"] as const).flatMap((list) => {
    const items = lines.flatMap(({ value }): readonly Record<string, unknown>[] => value[list] ?? []);
    const unused = ITEM_KEYS[list].filter((key) => items.length > 0 && items.every((item) => item[key] === undefined));
    return unused.map((key) => `${list}.${key}` as Layer);
  });
}

function filled(line: CorpusLine, unused: readonly Layer[]): Omit<CorpusDocument, "text"> {
  return {
    ...line,
    mentions: line.mentions ?? [],
    triggers: (line.triggers ?? []).map((trigger, k) => ({
      ...trigger,
      type: trigger.type ?? "",
      // No file's own key starts with a NUL.
      event: trigger.event ?? `\0${k}`,
      flags: trigger.flags ?? [],
      arguments: trigger.arguments ?? [],
    })),
    relations: line.relations ?? [],
    unlabelled: [...(["mentions", "triggers", "relations"] as const).filter((list) => !line[list]), ...unused],
  };
}

function dateOf({ date }: CorpusLine, invalid: (cause: string) => Error): string | undefined {
  try {
    return date ? parseDocumentDate(date) : undefined;
  } catch (error) {
    throw invalid((error as Error).message.replace(/\.$/, ""));
  }
}
