import type { FilterOf } from "../../store/filter.js";
import type { Store } from "../../store/store.js";
import { compareText } from "../../text/compareText.js";
import { groupBy } from "../../text/groupBy.js";
import { edgesFrom } from "./edges.js";

export interface Neighbourhood {
  /** By distance, and then the most closely tied first. */
  readonly neighbours: readonly {
    readonly entityId: string;
    readonly distance: number;
    readonly factIds: readonly string[];
  }[];
  readonly truncated: boolean;
}

/** The entities within `depth` facts of one, each with the facts that join it to those one step nearer. */
export async function neighbourhoodOf(
  store: Store,
  entityId: string,
  { depth, limit, filter }: { depth: number; limit: number; filter: FilterOf<"fact"> },
): Promise<Neighbourhood> {
  const neighbours: Neighbourhood["neighbours"][number][] = [];
  const seen = new Set([entityId]);
  let frontier = [entityId];
  for (let distance = 1; distance <= depth && frontier.length > 0; distance++) {
    const onward = (await edgesFrom(store, frontier, filter)).filter(([, , to]) => !seen.has(to));
    const reached = [...groupBy(onward, ([, , to]) => to)]
      .map(([entityId, edges]) => ({
        entityId,
        distance,
        factIds: [...new Set(edges.map(([, factId]) => factId))].sort(),
      }))
      .sort((a, b) => b.factIds.length - a.factIds.length || compareText(a.entityId, b.entityId));
    const room = limit - neighbours.length;
    neighbours.push(...reached.slice(0, room));
    if (reached.length > room) return { neighbours, truncated: true };
    frontier = reached.map(({ entityId }) => entityId);
    for (const id of frontier) seen.add(id);
  }
  return { neighbours, truncated: false };
}
