import type { Relation } from "../../extraction/documentGraph.js";
import { sharedId } from "../../store/ids.js";
import type { ChainNote } from "./entities/chainNotes.js";
import type { Profile } from "./profile.js";
import type { StatementNote } from "./statements/statementNotes.js";

/** All that linking needs of a document. */
export interface Notes {
  readonly date: string | null;
  readonly chains: readonly ChainNote[];
  readonly statements: readonly StatementNote[];
  /** The ids of the corrections that are in effect on it, each with the key of its relation or chain. */
  readonly corrections: Readonly<Record<string, string>>;
  /** The relations as the model gave them, where a correction has changed any. */
  readonly uncorrected: readonly Relation[] | null;
}

export type LinkedChain = ChainNote & { readonly entityId: string };
/** One without a profile says too little to be matched with any other. */
export type ProfiledStatement = StatementNote & { readonly profile: Profile | null };
export type LinkedStatement = ProfiledStatement & { readonly groupId: string };

/** What a document has given to its collection. It is kept, so that exactly this can be taken back. */
export interface Ledger extends Notes {
  readonly chains: readonly LinkedChain[];
  readonly statements: readonly LinkedStatement[];
}

export function ledgerId(collection: string, documentId: string): string {
  return sharedId("memo", collection, "ledger", documentId);
}
