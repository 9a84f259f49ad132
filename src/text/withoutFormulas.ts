/**
 * Where a spreadsheet may begin a formula: at the start of a cell, and after a semicolon, tab or line break, where one
 * that is set to another separator begins a new cell in spite of the quotes. csv-stringify guards only the first.
 */
const FORMULA_START = /(^\s*|[;\t\r\n]"*)(?=[=+\-@＝＋－＠])/g;

/** A CSV cell that a spreadsheet shows as text. */
export function withoutFormulas(text: string): string {
  return text.replace(FORMULA_START, "$1'");
}
