import type { FilterOf } from "../../store/filter.js";
import type { Edge, Store } from "../../store/store.js";
import { UserError } from "../../text/userError.js";

export const MAX_EDGES = 200_000;

/** The edges from these entities. A denied fact joins nothing, unless the filter asks for a status. */
export async function edgesFrom(store: Store, entityIds: readonly string[], filter: FilterOf<"fact">): Promise<Edge[]> {
  const edges = await store.edges(
    entityIds,
    filter.status ? filter : { ...filter, exceptStatus: "DENIED" },
    MAX_EDGES + 1,
  );
  if (edges.length <= MAX_EDGES) return edges;
  throw new UserError(
    "RESULT_TOO_LARGE",
    `One step of the search would follow more than ${MAX_EDGES} links. Narrow the filter, or take fewer steps.`,
  );
}
