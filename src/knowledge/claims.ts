import { sharedId } from "../store/ids.js";
import type { Drafts } from "./linking/drafts.js";

/**
 * A document that waits in jobs has a claim, which lists their versions of it, the oldest first. Storing one strikes it
 * off with all before it, so a slow job never overwrites what came after it. Until then the earlier ones stand, as the
 * later job may be cancelled.
 */
export function claimId(collection: string, documentId: string): string {
  return sharedId("memo", collection, "claim", documentId);
}

/** Gives who has the claim on each document. */
export async function openClaims(drafts: Drafts, documentIds: readonly string[]): Promise<string[][]> {
  const ids = documentIds.map((id) => claimId(drafts.collection, id));
  await drafts.open("memo", ids);
  return ids.map((id) => (drafts.get("memo", id)?.content as { claimants: string[] } | undefined)?.claimants ?? []);
}

export function setClaim(drafts: Drafts, documentId: string, claimants: readonly string[]): void {
  drafts.setMemo(claimId(drafts.collection, documentId), claimants.length === 0 ? undefined : { claimants });
}

export async function dropClaims(drafts: Drafts, documentIds: readonly string[]): Promise<void> {
  await openClaims(drafts, documentIds);
  for (const id of documentIds) setClaim(drafts, id, []);
}
