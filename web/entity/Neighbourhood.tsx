import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useCell } from "../api/cell.js";
import { LARGEST_PAGE } from "../api/list.js";
import { NeighboursDocument, type NeighboursQuery } from "../api/operations.generated.js";
import { queryOf, request, revision } from "../api/request.js";
import { useLoad } from "../api/useLoad.js";
import type { Row } from "../parts/csvFile.js";
import { Empty, Loaded } from "../parts/states.js";
import { ViewTools } from "../parts/ViewTools.js";
import { entityTypeName, useTypeName } from "../parts/words.js";
import { go, here, link, route } from "../shell/route.js";
import type { Graph } from "./drawGraph.js";
import type { PartProps } from "./entityLists.js";

/** An entity with those that its facts join to it. */
export type Star = NeighboursQuery["neighbourhood"];

const SHOWN = 15;

const expandedIds = (): string[] => route.value.params.expanded?.split(",") ?? [];

function toggle(id: string): void {
  const ids = expandedIds();
  if (id !== route.value.params.id)
    go(here({ expanded: (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]).join() }));
}

/** Passes over an entity that no earlier one leads to, as after collapsing the way to it, or a merge. */
async function loadStars(ids: readonly string[], load: (id: string) => Promise<Star>): Promise<Star[]> {
  const stars: Star[] = [];
  for (const id of new Set(ids)) {
    if (stars.length === 0 || stars.some(({ neighbours }) => neighbours.some(({ entity }) => entity.id === id)))
      stars.push(await load(id));
  }
  return stars;
}

export function Neighbourhood({ id }: PartProps): VNode {
  const typeName = useTypeName();
  const ids = [id, ...expandedIds()];
  const known = useMemo(() => new Map<string, Star>(), [useCell(revision)]);
  const starOf = async (id: string, first: number): Promise<Star> =>
    (await request(NeighboursDocument, { id, first })).neighbourhood;
  const load = useLoad(
    () => loadStars(ids, async (id) => known.get(id) ?? known.set(id, await starOf(id, SHOWN)).get(id)!),
    ids,
  );
  const tie = (facts: readonly { type: string }[]): string =>
    [...new Set(facts.map(({ type }) => typeName(type)))].join(", ");
  async function rows(): Promise<Row[]> {
    const stars = await loadStars(ids, (id) => starOf(id, LARGEST_PAGE));
    const large = stars.find(({ truncated }) => truncated);
    if (large) throw new Error(`${large.entity.name} has more than 1,000 neighbours. Download its facts instead.`);
    return stars.flatMap(({ entity: from, neighbours }) =>
      neighbours.map(({ entity: to, facts }) => ({
        from: from.name,
        to: to.name,
        to_type: to.type,
        joined_by: tie(facts),
        facts: facts.length,
        from_id: from.id,
        to_id: to.id,
      })),
    );
  }
  return (
    <>
      <ViewTools
        name="neighbours"
        rows={rows}
        queries={{ "the neighbours": queryOf(NeighboursDocument, { id, first: SHOWN }) }}
      />
      <Loaded load={load}>
        {(stars) =>
          stars[0]!.neighbours.length === 0 ? (
            <Empty title="No neighbours">No fact joins it to another entity.</Empty>
          ) : (
            <div class="neighbourhood">
              <Picture stars={stars} tie={tie} />
              <div class="ties">
                {stars.map((star) => (
                  <Ties key={star.entity.id} {...{ star, stars, tie }} />
                ))}
              </div>
            </div>
          )
        }
      </Loaded>
    </>
  );
}

interface Shown {
  readonly stars: readonly Star[];
  readonly tie: (facts: readonly { type: string }[]) => string;
}

const factsOf = (...ids: string[]): string => link("explore", { entity: ids.join() });

function Picture({ stars, tie }: Shown): VNode {
  const [box, graph] = [useRef<HTMLDivElement>(null), useRef<Graph>()];
  const library = useLoad(() => import("./drawGraph.js"), null);
  useLayoutEffect(() => {
    graph.current ??= library.data?.drawGraph(box.current!, {
      onEntity: toggle,
      onTie: (from, to) => go(factsOf(from, to)),
    });
    graph.current?.show(stars, tie);
  }, [library.data, stars]);
  useLayoutEffect(() => () => graph.current?.destroy(), []);
  return (
    <figure class="card graph" aria-busy={library.busy}>
      <div
        ref={box}
        class="canvas"
        role="img"
        aria-label="A graph of the neighbours, which the list beside it gives in words"
      />
      <figcaption class="spread">
        <small>
          {library.error
            ? "The graph could not be loaded. Reload the page."
            : "Click an entity to expand it, or a line for its facts. Drag to move, and scroll to zoom."}
        </small>
        <button class="quiet" onClick={() => graph.current?.fit()}>
          Fit
        </button>
      </figcaption>
    </figure>
  );
}

/** The graph as a list, for the keyboard and for screen readers. */
function Ties({ star, stars, tie }: Shown & { star: Star }): VNode {
  return (
    <section class="card" aria-label={`Neighbours of ${star.entity.name}`}>
      <h2>{star.entity.name}</h2>
      {star.truncated && <small>The {SHOWN} with the most facts. The CSV has them all.</small>}
      <ul>
        {star.neighbours.map(({ entity: { id, name, type }, facts }) => {
          const place = stars.findIndex(({ entity }) => entity.id === id);
          const action = place > 0 ? "Collapse" : "Expand";
          return (
            <li key={id} class="spread">
              <div>
                <a href={link("entity", { id })}>{name}</a>
                <small>
                  {entityTypeName(type)} · <a href={factsOf(star.entity.id, id)}>{tie(facts)}</a>
                </small>
              </div>
              {place !== 0 && (
                <button class="quiet" aria-label={`${action} ${name}`} onClick={() => toggle(id)}>
                  {action}
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
