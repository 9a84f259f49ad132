import { partId } from "../../store/ids.js";
import type { StoreReader } from "../../store/store.js";
import { groupBy } from "../../text/groupBy.js";
import { Drafts } from "../linking/drafts.js";
import { Names } from "../linking/entities/names.js";
import { openLedgers } from "../linking/ledgers.js";
import type { Profile } from "../linking/profile.js";
import { splitKey } from "./correctGraph.js";
import { type Correction, documentsOf } from "./edit.js";

export interface Effect {
  readonly inEffect: boolean;
  /** The entity that it names, merges into or splits off. */
  readonly entityId: string | null;
  /** A rejected relation has an id, but no record. */
  readonly relationId: string | null;
}

/** What each correction bears on as the store now stands, by its id. */
export async function effectsOf(reader: StoreReader, corrections: readonly Correction[]): Promise<Map<string, Effect>> {
  const effects = new Map<string, Effect>();
  for (const [collection, own] of groupBy(corrections, ({ collection }) => collection)) {
    const drafts = new Drafts(reader, collection);
    const names = new Names(drafts, "before");
    await names.open(own.flatMap((correction) => profileOf(correction)?.key ?? []));
    const entityIds = own.map(profileOf).map((profile) => profile && names.resolve(profile).entityId);
    await drafts.open(
      "entity",
      entityIds.filter((id) => id !== null),
    );
    const ledgers = await openLedgers(
      drafts,
      own.flatMap(({ edit }) => ("relation" in edit ? documentsOf(edit) : [])),
    );
    own.forEach(({ id, edit }, k) => {
      const entityId = (entityIds[k] && drafts.before("entity", entityIds[k])?.id) ?? null;
      const key = "relation" in edit ? ledgers.get(edit.documentId)?.corrections[id] : undefined;
      const relationId = key && "relation" in edit ? partId(edit.documentId, "relation", key) : null;
      effects.set(id, { inEffect: (entityId ?? relationId) !== null, entityId, relationId });
    });
  }
  return effects;
}

function profileOf({ id, edit }: Correction): Profile | null {
  if (edit.action === "SPLIT_ENTITY") return { key: splitKey(id), traits: "" };
  return "entity" in edit ? edit.entity.profile : null;
}
