import { countCodePoints } from "../../text/codePoints.js";
import { addTo } from "../../text/groupBy.js";
import { fileName, readText } from "../../text/readFile.js";
import type { Line } from "../../text/readJsonLines.js";
import { inTextOrder } from "../../text/span.js";
import { UserError } from "../../text/userError.js";
import { type CorpusLine, corpusLine } from "./corpusLine.js";

const MOST_CHARACTERS = 250_000_000;
const BEGIN = /^#\s*begin document\s*(?:\((.*)\);?(?:\s*part\s+(\d+))?|(.*))$/i;
const WORD_COLUMN = 3;
const BRACKET = /\(\d+\)?|\d+\)/g;
const ESCAPED = new Map(
  Object.entries({
    ...{ "-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}" },
    ...{ "``": "“", "''": "”", "/.": ".", "/?": "?" },
  }),
);
const JOINS_LEFT = /^(?:[.,;:!?%)\]}”]+|['’](?:s|re|ve|ll|d|m)|n['’]t)$/i;
const JOINS_RIGHT = /^[([{“$]$/;

type Fault = (cause: string, line?: number) => UserError;

/** Reads the words and the coreference column of a CoNLL-2012 file. Each part is a document. */
export async function readConll(path: string): Promise<Line<CorpusLine>[]> {
  const documents: Line<CorpusLine>[] = [];
  let part: Part | undefined;
  let number = 0;
  const fault: Fault = (cause, line = number) =>
    new UserError("INVALID_FILE", `${fileName(path)}, line ${line}: ${cause}.`);
  const unended = ({ line }: Part): UserError => fault('this document has no "#end document"', line);

  for (const raw of (await readText(path, MOST_CHARACTERS)).split(/\r\n?|\n/)) {
    number++;
    const line = raw.trim();
    const begin = BEGIN.exec(line);
    if (begin) {
      if (part) throw unended(part);
      part = new Part(begin[2] ? `${begin[1]}/${Number(begin[2])}` : (begin[1] ?? begin[3]!), number, fault);
    } else if (!line) part?.endSentence();
    else if (part && /^#\s*end document/i.test(line)) {
      documents.push({ place: `${fileName(path)}, line ${part.line}`, value: part.end() });
      part = undefined;
    } else if (line.startsWith("#")) continue;
    else if (part) part.addWord(line.split(/[ \t]+/), number);
    else throw fault('expected "#begin document" ahead of the first word');
  }
  if (part) throw unended(part);
  if (documents.length > 0) return documents;
  throw new UserError("INVALID_FILE", `${fileName(path)} is neither JSON Lines nor has it a "#begin document" line.`);
}

/** Rebuilds a text as it would be written, which is what the model reads best. A sentence is a line. */
class Part {
  private text = "";
  private length = 0;
  private gap = "";
  private readonly open = new Map<string, { start: number; line: number }[]>();
  private readonly mentions: { start: number; end: number; entity: string }[] = [];

  constructor(
    private readonly id: string,
    readonly line: number,
    private readonly fault: Fault,
  ) {}

  addWord(columns: readonly string[], line: number): void {
    if (columns.length < WORD_COLUMN + 2) {
      throw this.fault("expected at least 5 columns: document, part, word number, word and, last, coreference");
    }
    const word = ESCAPED.get(columns[WORD_COLUMN]!) ?? columns[WORD_COLUMN]!;
    const gap = this.gap === " " && JOINS_LEFT.test(word) ? "" : this.gap;
    const start = this.length + gap.length;
    this.text += gap + word;
    this.length = start + countCodePoints(word);
    this.gap = JOINS_RIGHT.test(word) ? "" : " ";

    const cell = columns.at(-1)!;
    if (!/^(?:[-_]|\|*)$/.test(cell.replace(BRACKET, ""))) {
      throw this.fault(`the last column is ${JSON.stringify(cell)}. Expected coreference, such as -, (3) or (3|12)`);
    }
    for (const bracket of cell.match(BRACKET) ?? []) {
      const entity = bracket.replace(/[()]/g, "");
      if (bracket.startsWith("(")) addTo(this.open, entity, { start, line });
      if (!bracket.endsWith(")")) continue;
      const opened = this.open.get(entity)?.pop();
      if (!opened) throw this.fault(`"${bracket}" closes a mention that was not opened`);
      this.mentions.push({ start: opened.start, end: this.length, entity });
    }
  }

  endSentence(): void {
    if (this.length > 0) this.gap = "\n";
  }

  end(): CorpusLine {
    for (const [entity, [opened]] of this.open) {
      if (opened) throw this.fault(`"(${entity}" opens a mention that is never closed`, opened.line);
    }
    return corpusLine.parse({ id: this.id, text: this.text, mentions: this.mentions.sort(inTextOrder) });
  }
}
