import { parseId } from "../../store/ids.js";
import { loadAll } from "../../store/loadAll.js";
import type { EntityRecord } from "../../store/sharedRecords.js";
import { compareText } from "../../text/compareText.js";
import { oneLine } from "../../text/oneLine.js";
import { UserError } from "../../text/userError.js";
import type { Drafts } from "../linking/drafts.js";
import { profilesOf } from "../linking/entities/entityTotals.js";
import { Names } from "../linking/entities/names.js";
import { splitKey } from "./correctGraph.js";
import { correctionIdOf, type Edit, type EntityName } from "./edit.js";
import { invalid, mustFind } from "../refusals.js";

export const MAX_MERGED = 100;
export const MAX_SPLIT_CHAINS = 1000;
export const MAX_NAME_LENGTH = 500;

export async function mergeEdit(drafts: Drafts, intoId: string, ids: readonly string[]): Promise<Edit> {
  const others = [...new Set(ids)].filter((id) => id !== intoId).sort();
  if (others.length === 0 || others.length > MAX_MERGED)
    throw invalid("ids", `Give 1 to ${MAX_MERGED} entities besides the one that stays.`);
  const into = await mustFind(drafts.reader, "entity", intoId, "into");
  const merged: EntityName[] = [];
  for (const id of others) {
    const entity = await mustFind(drafts.reader, "entity", id, "ids");
    if (entity.collection !== into.collection)
      throw invalid("ids", `${entity.name} is in another collection than ${into.name}.`);
    merged.push(await nameOf(drafts, entity));
  }
  return { action: "MERGE_ENTITIES", entity: await nameOf(drafts, into), merged };
}

export async function splitEdit(drafts: Drafts, id: string, chainIds: readonly string[]): Promise<Edit> {
  const { reader } = drafts;
  const entity = await mustFind(reader, "entity", id, "id");
  const wanted = [...new Set(chainIds)].sort(compareText);
  if (wanted.length === 0 || wanted.length > MAX_SPLIT_CHAINS)
    throw invalid("chainIds", `Give 1 to ${MAX_SPLIT_CHAINS} chains.`);
  const chains = await loadAll(
    reader,
    "entityChain",
    wanted.filter((one) => parseId(one)?.kind === "entityChain"),
  );
  if (chains.length < wanted.length || chains.some(({ entityId }) => entityId !== id)) {
    throw invalid("chainIds", `Not all of these are chains of ${entity.name}. Take them from its \`chains\`.`);
  }
  if (chains.length === (await reader.count("entityChain", { entityId: id }))) {
    throw invalid("chainIds", `These are all the chains of ${entity.name}, so nothing would be left of it.`);
  }
  const namings = new Map(
    (
      await loadAll(
        reader,
        "mention",
        chains.map(({ namingMentionId }) => namingMentionId),
      )
    ).map(({ id, start }) => [id, start]),
  );
  const edit: Edit = {
    action: "SPLIT_ENTITY",
    name: entity.name,
    chains: chains.map(({ documentId, name, type, namingMentionId }) => ({
      name: oneLine(name),
      type,
      start: namings.get(namingMentionId)!,
      documentId,
    })),
  };
  await refuseIfMergedBack(drafts, edit);
  return edit;
}

/** The same split again is the same correction, which a merge would still overrule. */
async function refuseIfMergedBack(drafts: Drafts, edit: Edit): Promise<void> {
  const key = splitKey(correctionIdOf(drafts.collection, edit));
  const names = new Names(drafts, "before");
  await names.open([key]);
  const merge = names.step({ key, traits: "" }).marks.findLast(({ does }) => does !== "name" && does !== "externalId");
  if (!merge) return;
  throw new UserError(
    "CONFLICT",
    `These chains were split off before, and then merged again. To part them, undo ${merge.correctionId}.`,
    "chainIds",
  );
}

export async function nameEdit(drafts: Drafts, id: string, name: string | null): Promise<Edit> {
  const entity = await mustFind(drafts.reader, "entity", id, "id");
  return { action: "SET_ENTITY_NAME", entity: await nameOf(drafts, entity), value: checked("name", name) };
}

export async function externalIdEdit(drafts: Drafts, id: string, externalId: string | null): Promise<Edit> {
  const { reader, collection } = drafts;
  const entity = await mustFind(reader, "entity", id, "id");
  const value = checked("externalId", externalId);
  const bearers = value === null ? [] : await reader.find("entity", { collection, externalId: value });
  const other = bearers.find((bearer) => bearer.id !== id);
  if (other)
    throw new UserError(
      "CONFLICT",
      `The entity ${other.id} already has this external id. If the two are one, merge them.`,
      "externalId",
    );
  return { action: "SET_ENTITY_EXTERNAL_ID", entity: await nameOf(drafts, entity), value };
}

async function nameOf(drafts: Drafts, { name, tally }: EntityRecord): Promise<EntityName> {
  const [profile] = profilesOf(tally);
  const names = new Names(drafts, "before");
  await names.open([profile!.key]);
  return { name, profile: names.resolve(profile!).root };
}

function checked(field: string, given: string | null): string | null {
  const value = given === null ? null : oneLine(given);
  if (value === null || (value && value.length <= MAX_NAME_LENGTH && !/\p{Cc}/u.test(value))) return value;
  throw invalid(
    field,
    `The ${field} must have 1 to ${MAX_NAME_LENGTH} characters, and no control characters. Null clears it.`,
  );
}
