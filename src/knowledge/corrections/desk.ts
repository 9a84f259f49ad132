import { sharedId } from "../../store/ids.js";
import { compareText } from "../../text/compareText.js";
import type { Drafts } from "../linking/drafts.js";
import { blockId, blockOrNothing, EMPTY_BLOCK, type Mark, type NameBlock } from "../linking/entities/nameBlock.js";
import { type Correction, documentsOf } from "./edit.js";

/** A document's desk lists its corrections. It stays when the document is deleted, for the day it comes back. */
interface Desk {
  readonly ids: readonly string[];
}

const deskId = (collection: string, documentId: string): string => sharedId("memo", collection, "desk", documentId);

/** The corrections of each of these documents as drafted, the oldest first. */
export async function correctionsOf(drafts: Drafts, documentIds: readonly string[]): Promise<Correction[][]> {
  const desks = documentIds.map((id) => deskId(drafts.collection, id));
  await drafts.open("memo", desks);
  const lists = desks.map((id) => (drafts.get("memo", id)?.content as Desk | undefined)?.ids ?? []);
  await drafts.open("correction", lists.flat());
  return lists.map((ids) => ids.map((id) => drafts.get("correction", id) as Correction).sort(byAge));
}

/** Drafts a correction, or its removal, wherever linking will look for it. Gives the keys of the names that it marks. */
export async function fileCorrection(drafts: Drafts, correction: Correction, inForce: boolean): Promise<string[]> {
  const { id, collection } = correction;
  const desks = documentsOf(correction.edit).map((documentId) => deskId(collection, documentId));
  const marks = marksOf(correction);
  await drafts.open("correction", [id]);
  await drafts.open("memo", [...desks, ...marks.map(([key]) => blockId(collection, key))]);
  drafts.set("correction", id, inForce ? correction : undefined);

  for (const desk of desks) {
    const others = ((drafts.get("memo", desk)?.content as Desk | undefined)?.ids ?? []).filter((other) => other !== id);
    const ids = inForce ? [...others, id].sort() : others;
    drafts.setMemo(desk, ids.length > 0 ? { ids } : undefined);
  }
  const keys = [...new Set(marks.map(([key]) => key))];
  for (const key of keys) {
    const block = (drafts.get("memo", blockId(collection, key))?.content as NameBlock | undefined) ?? EMPTY_BLOCK;
    const own = inForce ? marks.flatMap(([at, mark]) => (at === key ? [mark] : [])) : [];
    const all = [...block.marks.filter(({ correctionId }) => correctionId !== id), ...own].sort(byAge);
    drafts.setMemo(blockId(collection, key), blockOrNothing({ ...block, marks: all }));
  }
  return keys;
}

function marksOf({ id: correctionId, madeAt, edit }: Correction): [key: string, mark: Mark][] {
  if (!("entity" in edit)) return [];
  const { key, traits } = edit.entity.profile;
  if (edit.action !== "MERGE_ENTITIES") {
    const does = edit.action === "SET_ENTITY_NAME" ? "name" : "externalId";
    return [[key, { correctionId, madeAt, traits, does, value: edit.value }]];
  }
  return [
    [key, { correctionId, madeAt, traits, does: "absorb", name: edit.entity.name }],
    ...edit.merged.map(({ profile }): [string, Mark] => [
      profile.key,
      { correctionId, madeAt, traits: profile.traits, does: "merge", into: { key, traits } },
    ]),
  ];
}

function byAge(a: { madeAt: string }, b: { madeAt: string }): number {
  return compareText(a.madeAt, b.madeAt);
}
