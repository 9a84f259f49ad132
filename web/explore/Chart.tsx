import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../parts/words.js";
import { refiltered } from "../shell/route.js";
import { barsOf, type Group } from "./bars.js";
import type { Kind } from "./question.js";

/** Each bar is a link that narrows the dates to its period. */
export function Chart({ kind, groups }: { kind: Kind; groups: readonly Group[] }): VNode {
  const { unit, bars } = barsOf(groups);
  const plot = useRef<HTMLDivElement>(null);
  // Where they do not all fit, the latest matter most.
  useLayoutEffect(() => plot.current?.scrollTo(plot.current.scrollWidth, 0), [groups]);
  if (groups.length === 0) return <p class="muted">None of these has a date that is exact enough to chart.</p>;
  const highest = Math.max(...bars.map((bar) => (bar ? bar.count : 0)));
  const noun = kind.slice(0, -1);
  return (
    <figure class="card chart">
      <figcaption class="spread">
        <h2>By {unit}</h2>
        <small>
          {counted(
            groups.reduce((sum, { count }) => sum + count, 0),
            noun,
          )}{" "}
          with a known {unit}. Choose a bar to look closer.
        </small>
      </figcaption>
      <div ref={plot} class={`plot by-${unit}`}>
        {bars.map((bar, k) =>
          bar ? (
            <a key={bar.from} href={refiltered({ from: bar.from, to: bar.to })} title={counted(bar.count, noun)}>
              <span class="count">{bar.count.toLocaleString("en", { notation: "compact" })}</span>
              <span class="unseen"> {bar.count === 1 ? noun : kind} in </span>
              <span class="bar" style={{ "--share": bar.count / highest }} />
              <span class="period">{bar.label}</span>
            </a>
          ) : (
            <span key={k} class={bar === null ? "break" : "none"} />
          ),
        )}
      </div>
    </figure>
  );
}
