import { batches } from "../../store/batches.js";
import { parseId } from "../../store/ids.js";
import type { LinkedKind } from "../../store/records.js";
import type { Drafts } from "./drafts.js";
import { type Ledger, ledgerId } from "./ledger.js";
import { type Profile, variantOf } from "./profile.js";

/** The stored ledgers of these documents. One that is unread has none. */
export async function openLedgers(drafts: Drafts, documentIds: Iterable<string>): Promise<Map<string, Ledger>> {
  const ids = [...documentIds].map((id) => [id, ledgerId(drafts.collection, id)] as const);
  await drafts.open(
    "memo",
    ids.map(([, id]) => id),
  );
  return new Map(
    ids.flatMap(([documentId, id]) => {
      const memo = drafts.before("memo", id);
      return memo ? [[documentId, memo.content as Ledger] as const] : [];
    }),
  );
}

/** The documents that have a part with one of these profiles. */
export async function documentsWith(drafts: Drafts, kind: LinkedKind, profiles: readonly Profile[]): Promise<string[]> {
  const documentIds = new Set<string>();
  for (const [batch] of batches(profiles)) {
    const variants = batch.map((profile) => variantOf(drafts.collection, profile));
    for (const { id } of await drafts.reader.find(kind, { variants })) documentIds.add(parseId(id)!.documentId!);
  }
  return [...documentIds];
}
