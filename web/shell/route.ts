import { Cell } from "../api/cell.js";

export type Params = Readonly<Record<string, string | undefined>>;

/** It is all in the fragment, which works under any path of a proxy and keeps names out of the proxy's log. */
export interface Route {
  readonly view: string;
  readonly params: Params;
}

function current(): Route {
  const [, view = "", query = ""] = /^#\/([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const given = [...new URLSearchParams(query)].filter(([, value]) => value !== "");
  return { view: view || "read", params: Object.fromEntries(given) };
}

export const route = new Cell(current());
addEventListener("popstate", () => (route.value = current()));

/** The address of a view, in the collection that is chosen. */
export function link(view: string, params: Params = {}): string {
  const all = Object.entries({ collection: route.value.params.collection, ...params });
  const query = String(new URLSearchParams(all.filter((pair): pair is [string, string] => Boolean(pair[1]))));
  // Ids are easier to read with their colons, which a fragment may hold.
  return `#/${view}${query && "?"}${query.replaceAll("%3A", ":")}`;
}

/** The address of this view with some of its state changed. */
export function here(changes: Params): string {
  return link(route.value.view, { ...route.value.params, ...changes });
}

/** Likewise for a change of filter, which starts its list again. */
export function refiltered(changes: Params): string {
  return here({ after: undefined, skipped: undefined, open: undefined, at: undefined, ...changes });
}

export function go(address: string, state: unknown = null): void {
  history.pushState(state, "", address);
  route.value = current();
}

/** For a change that is too small to be a step for the Back button. */
export function adjust(changes: Params): void {
  history.replaceState(history.state, "", here(changes));
  route.value = current();
}
