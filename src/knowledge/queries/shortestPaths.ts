import type { FilterOf } from "../../store/filter.js";
import type { Store } from "../../store/store.js";
import { addTo } from "../../text/groupBy.js";
import { edgesFrom } from "./edges.js";

export interface Step {
  readonly fromId: string;
  readonly toId: string;
  readonly factIds: readonly string[];
}

/** A frontier up to this size is weighed by its entities' own counts of facts. */
const WEIGHED = 40;
const USUAL_FACTS = 25;

/** A search from one end: for each entity reached, the facts back to each entity one step nearer to that end. */
class Side {
  readonly back: Map<string, Map<string, string[]>>;
  frontier: string[];
  /** About how many edges its next step follows, once that is known. */
  cost: number | undefined;

  constructor(start: string) {
    this.back = new Map([[start, new Map<string, string[]>()]]);
    this.frontier = [start];
  }

  /** Every way from an entity back to this end. */
  *ways(id: string): Generator<Step[]> {
    const nearer = this.back.get(id)!;
    if (nearer.size === 0) yield [];
    for (const toId of [...nearer.keys()].sort()) {
      for (const rest of this.ways(toId)) yield [{ fromId: id, toId, factIds: nearer.get(toId)!.toSorted() }, ...rest];
    }
  }
}

/** Up to `limit` of the shortest ways between two entities. Searches from both ends, always on the cheaper side. */
export async function shortestPaths(
  store: Store,
  fromId: string,
  toId: string,
  { maxLength, limit, filter }: { maxLength: number; limit: number; filter: FilterOf<"fact"> },
): Promise<Step[][]> {
  if (fromId === toId) return [[]].slice(0, limit);
  const [start, end] = [new Side(fromId), new Side(toId)];
  for (let length = 1; length <= maxLength && start.frontier.length > 0 && end.frontier.length > 0; length++) {
    for (const side of [start, end]) side.cost ??= await costOf(store, side.frontier);
    const [side, other] = start.cost! <= end.cost! ? [start, end] : [end, start];
    const reached = new Map<string, Map<string, string[]>>();
    for (const [from, factId, to] of await edgesFrom(store, side.frontier, filter)) {
      if (side.back.has(to)) continue;
      if (!reached.has(to)) reached.set(to, new Map());
      addTo(reached.get(to)!, from, factId);
    }
    for (const [id, nearer] of reached) side.back.set(id, nearer);
    [side.frontier, side.cost] = [[...reached.keys()], undefined];
    const meetings = side.frontier.filter((id) => other.back.has(id)).sort();
    if (meetings.length > 0) return joined(start, end, meetings, limit);
  }
  return [];
}

async function costOf(store: Store, frontier: readonly string[]): Promise<number> {
  if (frontier.length > WEIGHED) return frontier.length * USUAL_FACTS;
  return (await store.load("entity", frontier)).reduce(
    (sum, { factCount, factPlaceCount }) => sum + factCount + factPlaceCount,
    0,
  );
}

function joined(start: Side, end: Side, meetings: readonly string[], limit: number): Step[][] {
  const paths: Step[][] = [];
  for (const meeting of meetings) {
    for (const toStart of start.ways(meeting)) {
      const head = toStart.toReversed().map(({ fromId, toId, factIds }) => ({ fromId: toId, toId: fromId, factIds }));
      for (const tail of end.ways(meeting)) {
        if (paths.length === limit) return paths;
        paths.push([...head, ...tail]);
      }
    }
  }
  return paths;
}
