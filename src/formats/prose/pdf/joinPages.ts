import { commonest, type Line, type Page } from "./pageLines.js";
import { marginLines, runningLines } from "./runningLines.js";

const SENTENCE_END = /[.!?…:]["'”’)\]]*$/;
const USUAL_LEADING = 1.2;
const FOOTNOTE_SIZE = 0.92;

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
    const aside = new Set([
      ...footnotes(lines, bodySize!),
      ...interruptingHead(page, lines, body.at(-1)?.at(-1), leading),
    ]);
    asides.push(paragraphs([[...aside]], leading), page.slanted);
    lines = lines.filter((line) => !aside.has(line));
    if (lines.length > 0) body.push(lines);
  }
  return [paragraphs(body, leading), ...new Set(asides)].filter(Boolean).join("\n\n");
}

/** The distance between the lines of a paragraph, in font sizes. */
function commonLeading(pages: readonly Page[]): number {
  const steps = pages.flatMap(({ lines }) =>
    lines.slice(1).flatMap((line, k) => {
      const step = (line.baseline - lines[k]!.baseline) / line.size;
      const wrapped = /^\p{Ll}/u.test(line.text) && sameSize(line, lines[k]!);
      return wrapped && step > 0.8 && step < 3 ? [step] : [];
    }),
  );
  return steps.sort((a, b) => a - b)[steps.length >> 1] ?? USUAL_LEADING;
}

/** Small print below all of a page's body. */
function footnotes(lines: readonly Line[], bodySize: number): Line[] {
  const large = lines.filter(({ size }) => size >= FOOTNOTE_SIZE * bodySize);
  const bottom = large.reduce((lowest, { baseline }) => Math.max(lowest, baseline), -Infinity);
  return large.length > 0 ? lines.filter(({ baseline }) => baseline > bottom + 1) : [];
}

/** A head that is printed only once, as in a letter of two pages, shows by the sentence that runs on below it. */
function interruptingHead(page: Page, lines: readonly Line[], before: Line | undefined, leading: number): Line[] {
  if (!before || SENTENCE_END.test(before.text)) return [];
  const inMargin = marginLines(page, leading).filter(({ baseline }) => baseline < page.height / 2);
  const goesOn = lines.findIndex((line) => !inMargin.includes(line) || /^\p{Ll}/u.test(line.text));
  return /^\p{Ll}/u.test(lines[goesOn]?.text ?? "") ? lines.slice(0, goesOn) : [];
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
          step > 1.2 * leading * Math.max(line.size, previous.size) ||
          (!sameSize(line, previous) && !/^\p{Ll}/u.test(line.text)) ||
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
