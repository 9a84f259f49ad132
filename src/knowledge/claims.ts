import { sharedId } from "../store/ids.js";
import type { Drafts } from "./linking/drafts.js";

/**
 * A document that waits in a job has a claim, which says whose version it is to be. Whatever is accepted for that
 * document later takes the claim over or drops it, so a slow job never overwrites what came after it.
 */
export function claimId(collection: string, documentId: string): string {
  return sharedId("memo", collection, "claim", documentId);
}

/** Gives who has the claim on each document. */
export async function openClaims(drafts: Drafts, documentIds: readonly string[]): Promise<(string | undefined)[]> {
  const ids = documentIds.map((id) => claimId(drafts.collection, id));
  await drafts.open("memo", ids);
  return ids.map((id) => (drafts.get("memo", id)?.content as { claimant: string } | undefined)?.claimant);
}

export function setClaim(drafts: Drafts, documentId: string, claimant: string | undefined): void {
  drafts.setMemo(claimId(drafts.collection, documentId), claimant === undefined ? undefined : { claimant });
}

export async function dropClaims(drafts: Drafts, documentIds: readonly string[]): Promise<void> {
  await openClaims(drafts, documentIds);
  for (const id of documentIds) setClaim(drafts, id, undefined);
}
