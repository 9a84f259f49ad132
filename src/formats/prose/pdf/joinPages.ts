import { commonest, type Line, type Page } from "./pageLines.js";
import { isGap, marginLines, runningLines } from "./runningLines.js";

const SENTENCE_END = /[.!?…:]["'”’)\]]*$/;
const USUAL_LEADING = 1.2;
const SMALL_PRINT = 0.92;
const EDGE_POINTS = 36;
const STARTS_LOWER = /^\p{Ll}/u;
const MARK_ON_WORD = /^\d{1,3}(?=\p{Lu})/gmu;
const NOTE_START = /^(?:\d{1,3}[.)]? ?[\p{L}“"]|[*†‡])/u;

/**
 * The text of the pages, with an empty line between paragraphs. Wrapped lines and hyphens are left to `cleanText`.
 * Running heads and page numbers go, and whatever else interrupts the body moves to the end.
 */
export function joinPages(pages: readonly Page[]): string {
  const leading = commonLeading(pages);
  const bodySize = commonest(
    pages.flatMap(({ lines }) => lines),
    ({ size }) => Math.round(size * 2) / 2,
    ({ text }) => text.length,
  );
  const running = runningLines(pages, leading);
  const body: Line[][] = [];
  const asides: string[] = [];
  for (const page of pages) {
    let lines = page.lines.filter((line) => !running.has(line));
    const heads = loneHeads(page, lines, body.at(-1)?.at(-1), bodySize!, leading);
    const aside = new Set([...footnotes(lines, bodySize!), ...heads]);
    asides.push(paragraphs([[...aside]], leading).replace(MARK_ON_WORD, "$& "), page.slanted);
    lines = lines.filter((line) => !aside.has(line));
    if (lines.length > 0) body.push(lines);
  }
  if (body.length === 0) return "";
  return [paragraphs(body, leading), ...new Set(asides)].filter(Boolean).join("\n\n");
}

/** The distance between the lines of a paragraph, in font sizes. */
function commonLeading(pages: readonly Page[]): number {
  const steps = pages.flatMap(({ lines }) =>
    lines.slice(1).flatMap((line, k) => {
      const step = (line.baseline - lines[k]!.baseline) / line.size;
      const wrapped = STARTS_LOWER.test(line.text) && sameSize(line, lines[k]!);
      return wrapped && step > 0.8 && step < 3 ? [step] : [];
    }),
  );
  return steps.sort((a, b) => a - b)[steps.length >> 1] ?? USUAL_LEADING;
}

/** Small print below all of a page's body, from the first line that starts with a note's mark. */
function footnotes(lines: readonly Line[], bodySize: number): Line[] {
  const large = lines.filter(({ size }) => size >= SMALL_PRINT * bodySize);
  const bottom = large.reduce((lowest, { baseline }) => Math.max(lowest, baseline), -Infinity);
  const below = large.length > 0 ? lines.filter(({ baseline }) => baseline > bottom + 1) : [];
  const first = below.findIndex(({ text }) => NOTE_START.test(text));
  return first < 0 ? [] : below.slice(first);
}

/** A head or foot that is printed only once: small print at the very edge, or a line that a sentence runs past. */
function loneHeads(
  page: Page,
  lines: readonly Line[],
  before: Line | undefined,
  bodySize: number,
  leading: number,
): Line[] {
  const inMargin = marginLines(page, leading).filter((line) => lines.includes(line));
  const runsOn = (line: Line, next: Line | undefined): boolean =>
    line === page.lines[0] &&
    next !== undefined &&
    before !== undefined &&
    !SENTENCE_END.test(before.text) &&
    !STARTS_LOWER.test(line.text) &&
    STARTS_LOWER.test(next.text) &&
    isGap(line, next, leading);
  return inMargin.filter(
    (line) =>
      (line.size < SMALL_PRINT * bodySize && Math.min(line.baseline, page.height - line.baseline) < EDGE_POINTS) ||
      runsOn(line, lines[1]),
  );
}

function paragraphs(pages: readonly (readonly Line[])[], leading: number): string {
  const parts: string[] = [];
  let previous: Line | undefined;
  for (const lines of pages) {
    for (const [k, line] of lines.entries()) {
      if (previous) {
        // At the top of a page or a column there is no gap to go by.
        const step = k === 0 ? 0 : line.baseline - previous.baseline;
        const below = lines[k + 1];
        const indented = below && below.baseline > line.baseline && line.left - below.left > 0.8 * line.size;
        const starts =
          (step > 0 && isGap(previous, line, leading)) ||
          (!sameSize(line, previous) && !STARTS_LOWER.test(line.text)) ||
          (indented && SENTENCE_END.test(previous.text) && (step <= 0 || line.left - previous.left > 0.8 * line.size));
        parts.push(starts ? "\n\n" : "\n");
      }
      parts.push(line.text.replace(/\s+/g, " ").trim());
      previous = line;
    }
  }
  return parts.join("");
}

function sameSize(a: Line, b: Line): boolean {
  return Math.abs(a.size - b.size) < 0.12 * Math.max(a.size, b.size);
}
