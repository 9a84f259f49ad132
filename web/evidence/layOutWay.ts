import type { Hop, Way } from "./way.js";

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

type Point = readonly [x: number, y: number];

export interface Drawing {
  readonly tags: readonly (Box & { readonly text: string; readonly kind: Hop["kind"] })[];
  readonly arrows: readonly { readonly kind: Hop["kind"]; readonly points: readonly Point[] }[];
}

// In pixels. They fit the margins that `.on-way` gives a mark, in text.css.
const TAG = { height: 17, letter: 6.4, padding: 12 };
const ABOVE = { role: [31, 37, 43, 26], same: [39, 44, 33, 27] };
const BELOW = [13, 18, 8];
/** Two marks with no more than this between them are on neighbouring lines. */
const NEXT_LINE = 86;
const GUTTER = [9, 15, 21];

/** Runs the arrows between the lines and down the margins, so that none crosses a word. */
export function layOutWay(way: Way, boxes: ReadonlyMap<string, Box>, width: number): Drawing {
  const tags = placeTags(way, boxes, width);
  const hops = way.hops.filter(({ from, to }) => boxes.has(from) && boxes.has(to));
  const [across, down] = [lanes(), lanes()];
  const middle = ({ left, right }: Box): number => (left + right) / 2;

  const arrows = hops.map(({ from, to, kind }) => {
    const [source, target] = [boxes.get(from)!, boxes.get(to)!];
    const port = (id: string, above: boolean, shift = 0): Point => {
      const box = above ? (tags.get(id) ?? boxes.get(id)!) : boxes.get(id)!;
      return [middle(box) + shift, above ? box.top : box.bottom];
    };
    const lane = (box: Box, above: boolean, x1: number, x2: number): number =>
      across(from, above ? ABOVE[kind].map((gap) => box.top - gap) : BELOW.map((gap) => box.bottom + gap), x1, x2);

    const [sinks, rises] = [target.top >= source.bottom, target.bottom <= source.top];
    const leavesAbove = rises || (!sinks && kind === "role");
    const arrivesAbove = sinks || (!rises && kind === "role");
    // An arrow leaves beside the one that arrives.
    const aside = Math.sign(middle(target) - middle(source)) * Math.min(12, (source.right - source.left) / 3);
    const start = port(from, leavesAbove, hops.some((other) => other.to === from) ? aside : 0);
    const end = port(to, arrivesAbove);
    if (Math.max(target.top - source.bottom, source.top - target.bottom) <= NEXT_LINE) {
      const y = sinks ? lane(target, true, start[0], end[0]) : lane(source, leavesAbove, start[0], end[0]);
      return { kind, points: [start, [start[0], y], [end[0], y], end] satisfies Point[] };
    }
    const margins = GUTTER.map((gap) => (start[0] + end[0] < width ? -gap : width + gap));
    const x = down(from, margins, start[1], end[1]);
    const [y1, y2] = [lane(source, leavesAbove, start[0], x), lane(target, arrivesAbove, x, end[0])];
    return { kind, points: [start, [start[0], y1], [x, y1], [x, y2], [end[0], y2], end] satisfies Point[] };
  });
  return { tags: [...tags.values()], arrows };
}

/** Each above its mark, and pushed to the right of one that is in its way. */
function placeTags(
  { tags }: Way,
  boxes: ReadonlyMap<string, Box>,
  width: number,
): Map<string, Drawing["tags"][number]> {
  const placed = new Map<string, Drawing["tags"][number]>();
  for (const [id, box] of [...boxes].sort(([, a], [, b]) => a.left - b.left)) {
    const tag = tags.get(id);
    if (!tag) continue;
    const size = TAG.padding + TAG.letter * tag.text.length;
    const bottom = box.top - 2;
    const taken = [...placed.values()].filter((other) => Math.abs(other.bottom - bottom) < TAG.height);
    const centred = Math.min((box.left + box.right - size) / 2, width - size + 6);
    const left = Math.max(centred, -6, ...taken.map(({ right }) => right + 3));
    placed.set(id, { ...tag, left, right: left + size, top: bottom - TAG.height, bottom });
  }
  return placed;
}

/** Gives the first of some parallel lanes that is free over a stretch. Arrows from one mark share a lane. */
function lanes(): (owner: string, offered: readonly number[], from: number, to: number) => number {
  const taken: { owner: string; at: number; low: number; high: number }[] = [];
  return (owner, offered, from, to) => {
    const [low, high] = [Math.min(from, to) - 4, Math.max(from, to) + 4];
    const others = taken.filter((run) => run.owner !== owner && run.low < high && low < run.high);
    const at = offered.find((lane) => others.every((run) => Math.abs(run.at - lane) >= 4)) ?? offered[0]!;
    taken.push({ owner, at, low, high });
    return at;
  };
}
