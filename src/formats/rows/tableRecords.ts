import { finished } from "node:stream/promises";
import { CsvError, type Options, Parser } from "csv-parse";
import { parse } from "csv-parse/sync";
import { UserError } from "../../text/userError.js";
import { LONGEST_ROW } from "../limits.js";

export interface TableRecord {
  /** Where it starts. */
  readonly line: number;
  readonly cells: readonly string[];
  readonly fault?: string;
}

// The parser holds back the last few characters until it sees what follows them.
const LOOKAHEAD = 16;
const QUOTE_REMEDY = "Close it, and write a quote inside a quoted cell twice";

/** The records of delimited text that are not blank. Throws a UserError where the next record's start is lost. */
export async function* tableRecords(
  pieces: AsyncIterable<string> | Iterable<string>,
  delimiter: string,
): AsyncGenerator<TableRecord> {
  const dialect: Options = { delimiter, record_delimiter: "\n", ltrim: true, relax_column_count: true };
  let line = 1;
  // The parser's own limit does not count empty cells.
  let unparsed = 0;
  const parsed: { record: string[]; raw: string }[] = [];
  const parser = new Parser({
    ...dialect,
    relax_quotes: true,
    raw: true,
    // Records are taken here because a stream drops those that it has buffered when it fails.
    on_record: (record) => void parsed.push(record as unknown as (typeof parsed)[number]),
  });
  const failure = finished(parser.resume()).catch((error: unknown) => error);

  function* take(): Generator<TableRecord> {
    for (const { record, raw } of parsed.splice(0)) {
      if (raw.length > LONGEST_ROW + 1) throw tooLong(line);
      const start = line;
      const lineCount = raw.replace(/\n$/, "").split("\n").length;
      line += lineCount;
      unparsed -= raw.length;
      const cells = record.map((cell) => cell.trim());
      if (record.some((cell) => cell.startsWith('"') && cell.includes("\n")) && !isWellQuoted(raw, dialect))
        yield { line: start, cells, fault: `A stray quote joins lines ${start} to ${line - 1}. ${QUOTE_REMEDY}.` };
      else if (cells.some(Boolean)) yield { line: start, cells };
    }
  }

  for await (const piece of pieces) {
    unparsed += piece.length;
    const error = await new Promise((resolve) => parser.write(piece, resolve));
    yield* take();
    if (error) break;
    if (unparsed > LONGEST_ROW + LOOKAHEAD) throw tooLong(line);
  }
  parser.end();
  const error = await failure;
  yield* take();
  if (!(error instanceof Error)) return;
  const unclosed = error instanceof CsvError && error.code === "CSV_QUOTE_NOT_CLOSED";
  const fault = unclosed ? `has a quote that is never closed. ${QUOTE_REMEDY}` : `cannot be read (${error.message})`;
  throw new UserError("INVALID_FILE", `The row on line ${line} ${fault}.`);
}

/** A stray quote within one line is text. One that spans lines has swallowed other rows. */
function isWellQuoted(raw: string, dialect: Options): boolean {
  try {
    parse(raw, dialect);
    return true;
  } catch {
    return false;
  }
}

function tooLong(line: number): UserError {
  const limit = LONGEST_ROW.toLocaleString("en-US");
  const message = `The row on line ${line} is longer than ${limit} characters. Look for a quote that is not closed.`;
  return new UserError("INVALID_FILE", message);
}
