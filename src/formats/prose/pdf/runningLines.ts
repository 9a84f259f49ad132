import { groupBy } from "../../../text/groupBy.js";
import type { Line, Page } from "./pageLines.js";

const MARGIN = 0.2;
const MOST_LINES = 4;
const PAGE_NUMBER =
  /^[-–—[( ]*(?:(?:page|p\.) ?)?(?:\d{1,4}|(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3}))(?: ?(?:of|\/) ?\d{1,4})?[-–—\]) ]*$/i;

export function isGap(a: Line, b: Line, leading: number): boolean {
  return Math.abs(a.baseline - b.baseline) > 1.2 * leading * Math.max(a.size, b.size);
}

/** The lines at the top and at the foot of a page that a gap sets apart from its body. */
export function marginLines({ lines, height }: Page, leading: number): Line[] {
  const downwards = lines.toSorted((a, b) => a.baseline - b.baseline);
  const outermost = (order: Line[], inMargin: (line: Line) => boolean): Line[] => {
    const edge = order.slice(0, MOST_LINES).filter(inMargin);
    const gapAfter = (line: Line, k: number): boolean => k + 1 === order.length || isGap(line, order[k + 1]!, leading);
    return edge.slice(0, edge.findLastIndex(gapAfter) + 1);
  };
  return [
    ...outermost(downwards, ({ baseline }) => baseline < MARGIN * height),
    ...outermost(downwards.toReversed(), ({ baseline }) => baseline > (1 - MARGIN) * height),
  ];
}

/** Page numbers, and lines that return in the same place with the same words but for a number that counts pages. */
export function runningLines(pages: readonly Page[], leading: number): Set<Line> {
  const inMargins = pages.flatMap((page, number) => marginLines(page, leading).map((line) => ({ line, number })));
  const keyed = inMargins.flatMap(({ line, number }) => {
    const counted = [...line.text.slice(0, 200).matchAll(/\d+/g)].map(
      ({ 0: figure, index }) =>
        `${line.text.slice(0, index)}#${Number(figure) - number}${line.text.slice(index + figure.length)}`,
    );
    return [line.text, ...counted].map((words) => ({ line, number, key: `${Math.round(line.baseline / 4)} ${words}` }));
  });
  const repeated = [...groupBy(keyed, ({ key }) => key).values()].filter(
    (same) => same[0]!.number !== same.at(-1)!.number,
  );
  const numbers = inMargins.filter(
    ({ line }) => PAGE_NUMBER.test(line.text.trim()) && !/^\d{4}$/.test(line.text.trim()),
  );
  const running = new Set([...repeated.flat(), ...numbers].map(({ line }) => line));
  // A head that names a short chapter stands once, but where most pages have their heads.
  for (const slot of groupBy(
    inMargins,
    ({ line }) => `${Math.round(line.baseline)} ${Math.round(line.size)}`,
  ).values()) {
    const known = slot.filter(({ line }) => running.has(line)).length;
    if (known > Math.max(2, pages.length / 2)) for (const { line } of slot) running.add(line);
  }
  return running;
}
