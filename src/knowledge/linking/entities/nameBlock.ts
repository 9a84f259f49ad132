import { sharedId } from "../../../store/ids.js";
import type { Tally } from "../../../store/sharedRecords.js";
import type { Profile } from "../profile.js";

/** A user's word on whichever entity a profile leads to. */
export type Mark = {
  readonly correctionId: string;
  readonly madeAt: string;
  readonly traits: string;
} & (
  | { readonly does: "merge"; readonly into: Profile }
  /** The other end of a merge. It makes the profile one that is watched, and keeps its name in the lead. */
  | { readonly does: "absorb"; readonly name: string }
  | { readonly does: "name" | "externalId"; readonly value: string | null }
);

/** All that a collection holds under one key: its `variant`s, the `vote`s that it stands for another, and marks. */
export interface NameBlock {
  readonly tally: Tally;
  /** The oldest first. */
  readonly marks: readonly Mark[];
}

export const EMPTY_BLOCK: NameBlock = { tally: {}, marks: [] };

export function blockId(collection: string, key: string): string {
  return sharedId("memo", collection, "block", key);
}

export function blockOrNothing(block: NameBlock): NameBlock | undefined {
  return block.marks.length > 0 || Object.keys(block.tally).length > 0 ? block : undefined;
}
