import type { LinkerInput } from "../../model/model.js";
import { flagChances } from "../../model/scores.js";
import { majorWordsOf } from "../../model/stringMatches.js";
import type { Table } from "../reading/table.js";
import type { TokenisedText } from "../reading/tokenisedText.js";
import { type Antecedent, type Candidate, type Filler, stemOf, type TypeChoice } from "./candidate.js";

const MOST_ANTECEDENTS = 12;
const TOKENS_AROUND = 10;
const NO_TRIGGER: TypeChoice = { type: null, logOdds: 0 };

/** The triggers in `rows` of a table, with pruned domains: an antecedent must be able to share a type. */
export function candidatesOf(
  source: TokenisedText,
  table: Table,
  rows: readonly number[],
  fillersOf: (row: number) => readonly Filler[],
): Candidate[] {
  const { items, scores, firstNear, firstOwn } = table;
  const domains = rows.map((row) =>
    row < firstOwn ? [{ type: items[row]!.type, logOdds: 0 }] : [...items[row]!.types!, NO_TRIGGER],
  );
  const antecedentsOf = (row: number, node: number): Antecedent[] =>
    rows
      .slice(0, node)
      .map((earlier, index) => ({ earlier, index, score: scores.antecedent(row, earlier) }))
      .filter(({ index }) => domains[index]!.some(({ type }) => items[row]!.types!.some((own) => own.type === type)))
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_ANTECEDENTS)
      .map(({ earlier, index, score }) => ({
        index,
        score,
        sameThing: scores.sameThing(row, earlier),
        far: earlier < firstNear,
        similarity: cosine(table.input, row, earlier),
      }));

  return rows.map((row, node) => {
    const { start, end, text, firstToken } = items[row]!;
    const read = table.rows[row];
    return {
      start,
      end,
      word: text.toLowerCase(),
      before: /(\p{L}+) $/u.exec(source.text.slice(Math.max(0, start - 20), start))?.[1]!.toLowerCase() ?? "",
      around: stemsAround(source, firstToken),
      sentence: source.sentenceOf(firstToken),
      recalled: row < firstOwn,
      types: domains[node]!,
      anaphoricity: scores.anaphoricity(row),
      flags: read?.kind === "trigger" ? read.flags : flagChances(scores, row),
      fillers: fillersOf(row),
      antecedents: row < firstOwn ? [] : antecedentsOf(row, node),
    };
  });
}

function stemsAround(source: TokenisedText, token: number): string[] {
  const { text, tokens, sentenceStarts } = source;
  const sentence = source.sentenceOf(token);
  const first = Math.max(token - TOKENS_AROUND, sentenceStarts[sentence]!);
  const last = Math.min(token + TOKENS_AROUND, (sentenceStarts[sentence + 1] ?? tokens.ids.length) - 1);
  const words = majorWordsOf(text.slice(tokens.starts[first], tokens.ends[last]));
  return [...new Set(words.filter(({ length }) => length > 3).map(stemOf))];
}

function cosine({ states: { data, hidden }, spans }: LinkerInput, row: number, other: number): number {
  const [a, b] = [spans[row]![0] * hidden, spans[other]![0] * hidden];
  let [dot, aSquared, bSquared] = [0, 0, 0];
  for (let k = 0; k < hidden; k++) {
    dot += data[a + k]! * data[b + k]!;
    aSquared += data[a + k]! ** 2;
    bSquared += data[b + k]! ** 2;
  }
  return dot / Math.sqrt(aSquared * bSquared);
}
