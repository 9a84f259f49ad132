import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Page } from "../api/list.js";
import { go, type Params, refiltered, route } from "../shell/route.js";
import { Outdated } from "./states.js";

/** Where a page begins: its cursor, and how many items come before it. */
export type Place = { readonly after?: string | undefined; readonly skipped?: string | undefined };

/** Cursors lead only forwards, so the way back is remembered. */
const earlier = new Map<string, Place>();

export function placeAfter({ nodes, pageInfo }: Page<unknown>, { after, skipped }: Place): Place | null {
  if (!pageInfo.hasNextPage) return null;
  earlier.set(pageInfo.endCursor!, { after, skipped });
  return { after: pageInfo.endCursor!, skipped: String((Number(skipped) || 0) + nodes.length) };
}

export function placeBefore({ after }: Place): Place | null {
  return after ? (earlier.get(after) ?? { after: undefined, skipped: undefined }) : null;
}

interface Props {
  readonly page: Page<unknown>;
  /** For a list within a view. The view's own list keeps its place in the address. */
  readonly local?: readonly [Place, (place: Place) => void];
}

export function usePlace(): readonly [Place, (place: Place) => void] {
  return useState<Place>({});
}

function turnView(place: Params): void {
  go(refiltered(place));
  scrollTo(0, 0);
}

export function Pager({ page, local }: Props): VNode | null {
  const [place, turn] = local ?? [route.value.params, turnView];
  // Until the page that was asked for is here, the cursors at hand are those of another.
  const outdated = useContext(Outdated);
  const before = placeBefore(place);
  if (!before && !page.pageInfo.hasNextPage) return null;
  // Earlier items may have left the list meanwhile.
  const skipped = Math.min(Number(place.skipped) || 0, (page.totalCount ?? 0) - page.nodes.length);
  const [from, to, total] = [skipped + 1, skipped + page.nodes.length, page.totalCount ?? 0].map((n) =>
    n.toLocaleString("en"),
  );
  return (
    <div class="pager">
      <span class="muted">{page.nodes.length > 0 && `${from}–${to} of ${total}`}</span>
      <button disabled={!before} onClick={() => outdated || turn(before!)}>
        {!place.after || earlier.has(place.after) ? "Previous" : "First page"}
      </button>
      <button disabled={!page.pageInfo.hasNextPage} onClick={() => outdated || turn(placeAfter(page, place)!)}>
        Next
      </button>
    </div>
  );
}
