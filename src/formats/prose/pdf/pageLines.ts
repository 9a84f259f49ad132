import { groupBy } from "../../../text/groupBy.js";

/** A run of text as PDF.js gives it. */
export interface TextRun {
  readonly str: string;
  readonly transform: readonly number[];
  readonly width: number;
}

/** Lengths are in points, measured as the page's text runs: rightwards, and down from the top of the page. */
export interface Line {
  text: string;
  readonly left: number;
  right: number;
  baseline: number;
  size: number;
}

export interface Page {
  readonly height: number;
  /** In the order in which they were drawn, which producers make the order of reading. */
  readonly lines: readonly Line[];
  /** Text at an angle to the rest, such as a stamp in the margin. */
  readonly slanted: string;
}

const SMALLER = 0.85;
const NOTE_MARK = /^(?:\d{1,3}(?:[,–-] ?\d{1,3})*|[*†‡]+)$/;
// "km²" and "10³" keep their figures.
const BEFORE_NOTE_MARK = /(?:\p{L}{3}|\p{P}|\d{4})$/u;

export function pageLines(runs: readonly TextRun[], view: readonly number[]): Page {
  const degrees = ({ transform: [a, b] }: TextRun): number =>
    Math.round((Math.atan2(b!, a!) * 180) / Math.PI / 10) * 10;
  const angle = commonest(runs, degrees, ({ str }) => str.length) ?? 0;
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const upwards = (x: number, y: number): number => y * cos - x * sin;
  const corners = [view[0]!, view[2]!].flatMap((x) => [upwards(x, view[1]!), upwards(x, view[3]!)]);
  const top = Math.max(...corners);

  const lines: Line[] = [];
  let slanted = "";
  let spaced = false;
  for (const run of runs) {
    if (!run.str.trim()) {
      spaced ||= run.str !== "";
      continue;
    }
    if ((degrees(run) - angle) % 360 !== 0) {
      slanted += ` ${run.str}`;
      continue;
    }
    const [, , c = 0, d = 0, x = 0, y = 0] = run.transform;
    const left = x * cos + y * sin;
    const next = {
      text: run.str,
      left,
      right: left + run.width,
      baseline: top - upwards(x, y),
      size: Math.abs(upwards(c, d)),
    };
    const line = lines.at(-1);
    if (line && Math.abs(next.baseline - line.baseline) < 0.6 * Math.max(line.size, next.size))
      extend(line, next, spaced);
    else lines.push(next);
    spaced = false;
  }
  return { height: top - Math.min(...corners), lines, slanted: slanted.trim() };
}

function extend(line: Line, next: Line, spaced: boolean): void {
  const raised = next.size < SMALLER * line.size && next.baseline < line.baseline - 0.15 * line.size;
  const isMark = raised && NOTE_MARK.test(next.text.trim()) && BEFORE_NOTE_MARK.test(line.text.slice(-4));
  const apart = spaced || next.left - line.right > 0.2 * next.size || next.right < line.left;
  if (!isMark) {
    // A line is as large as most of it, not as its opening mark or initial.
    if (next.text.length > line.text.length) [line.size, line.baseline] = [next.size, next.baseline];
    line.text += (apart ? " " : "") + next.text;
  }
  line.right = next.right;
}

/** The value that carries the most weight. */
export function commonest<T>(
  items: readonly T[],
  value: (item: T) => number,
  weight: (item: T) => number,
): number | undefined {
  const totals = [...groupBy(items, value)].map(([key, group]) => ({
    key,
    total: group.reduce((sum, item) => sum + weight(item), 0),
  }));
  return totals.sort((a, b) => b.total - a.total)[0]?.key;
}
