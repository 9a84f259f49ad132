import { partId } from "../../store/ids.js";
import type { Link } from "../../store/store.js";
import { draftCensus } from "./census.js";
import type { Drafts } from "./drafts.js";
import { EntityTotals } from "./entities/entityTotals.js";
import { linkChains } from "./entities/linkChains.js";
import { type Ledger, ledgerId, type Notes } from "./ledger.js";
import { openLedgers } from "./ledgers.js";
import { variantOf } from "./profile.js";
import { linkStatements } from "./statements/linkStatements.js";

export interface Relinked {
  /** Where each of its parts leads. */
  readonly all: readonly Link[];
  readonly changed: readonly Link[];
}

/**
 * Drafts the entities, facts and event groups as they are once these documents have these notes, or none.
 * `correctedKeys` are the names whose corrections the caller has drafted anew. Gives the links of these documents,
 * and of every other that they move.
 *
 * The outcome is that of linking the whole collection afresh. The work is that of the names and statements at hand.
 */
export async function link(
  drafts: Drafts,
  notes: ReadonlyMap<string, Notes | null>,
  correctedKeys: readonly string[] = [],
): Promise<Map<string, Relinked>> {
  const totals = new EntityTotals(drafts);
  const ledgers = await linkStatements(drafts, await linkChains(drafts, notes, correctedKeys, totals), totals);
  await totals.draft();
  await draftCensus(drafts);

  const old = await openLedgers(drafts, ledgers.keys());
  const relinked = new Map<string, Relinked>();
  for (const [id, ledger] of ledgers) {
    drafts.setMemo(ledgerId(drafts.collection, id), ledger ?? undefined);
    const before = new Map(linksOf(drafts.collection, id, old.get(id)).map((link) => [link.id, link]));
    const all = linksOf(drafts.collection, id, ledger);
    const changed = all.filter(
      ({ id, target, variant }) => before.get(id)?.target !== target || before.get(id)?.variant !== variant,
    );
    relinked.set(id, { all, changed });
  }
  return relinked;
}

function linksOf(collection: string, documentId: string, ledger: Ledger | null | undefined): Link[] {
  const chains = (ledger?.chains ?? []).map((chain) => ({
    ...chain,
    kind: "entityChain" as const,
    groupId: chain.entityId,
  }));
  return [...chains, ...(ledger?.statements ?? [])].map(({ kind, key, groupId, profile }) => ({
    kind,
    id: partId(documentId, kind, key),
    target: groupId,
    variant: profile && variantOf(collection, profile),
  }));
}
