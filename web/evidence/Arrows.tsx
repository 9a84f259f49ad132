import type { VNode } from "preact";
import type { Drawing } from "./layOutWay.js";

type Points = Drawing["arrows"][number]["points"];

const BEND = 7;

/** The list of arguments says the same in words, so this is hidden from screen readers. */
export function Arrows({ tags, arrows }: Drawing): VNode {
  return (
    <svg class="arrows" aria-hidden="true">
      {arrows.map(({ kind, points }, k) => (
        <g key={k} class={`arrow ${kind}`}>
          <path class="line" d={rounded(points)} />
          <path class="head" d={head(points)} />
        </g>
      ))}
      {tags.map(({ kind, text, left, right, top, bottom }, k) => (
        <g key={k} class={`tag ${kind}`}>
          <rect x={left} y={top} width={right - left} height={bottom - top} rx={5} />
          <text x={(left + right) / 2} y={bottom - 5}>
            {text}
          </text>
        </g>
      ))}
    </svg>
  );
}

function rounded(points: Points): string {
  const steps = points.map(([x, y], k) => {
    const [before, after] = [points[k - 1], points[k + 1]];
    if (!before || !after) return `${before ? "L" : "M"}${x},${y}`;
    const towards = ([toX, toY]: Points[number]): string => {
      const share = Math.min(0.5, BEND / Math.hypot(toX - x, toY - y));
      return `${x + share * (toX - x)},${y + share * (toY - y)}`;
    };
    return `L${towards(before)} Q${x},${y} ${towards(after)}`;
  });
  return steps.join(" ");
}

/** Every arrow ends going straight up or down. */
function head(points: Points): string {
  const [x, y] = points.at(-1)!;
  return `M${x},${y} l-4,${6 * Math.sign(points.at(-2)![1] - y)} h8 z`;
}
