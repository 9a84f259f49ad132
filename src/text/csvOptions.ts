/**
 * Where a spreadsheet may begin a formula: at the start of a cell, and after a semicolon, tab or line break, where one
 * that is set to another separator begins a new cell in spite of the quotes. csv-stringify guards only the first.
 */
const FORMULA_START = /(^\s*|[;\t\r\n]"*)(?=[=+\-@＝＋－＠])/g;

/** How csv-stringify is to write every CSV file, so that a spreadsheet shows its text as text. */
export const CSV_OPTIONS = {
  record_delimiter: "\r\n",
  quoted_string: true,
  cast: { boolean: String, string: (text: string): string => text.replace(FORMULA_START, "$1'") },
};
