import type { ModelInfo } from "../../extraction/extractor.js";
import { Ontology } from "../../ontology/ontology.js";
import { nameClashes } from "../../ontology/packs/packFaults.js";
import { packsIn, packStamp } from "../../ontology/packs/packStamp.js";
import { refuseFaults } from "../../ontology/packs/parsePack.js";
import type { Store } from "../../store/store.js";
import { PACKS_ID, type StoredPack, storedPacks, WHOLE_STORE } from "../../store/storedPacks.js";
import { unknownName } from "../../text/unknownName.js";
import { UserError } from "../../text/userError.js";
import { Drafts } from "../linking/drafts.js";
import { packMismatch } from "./packMismatch.js";
import { unusedPacks } from "./unusedPacks.js";

/**
 * Puts a starting process's packs in force. One that lacks any of the store's changes nothing, and is refused unless
 * the store has all of its own already.
 */
export async function adoptPacks(store: Store, model: ModelInfo): Promise<void> {
  await forgetUnusedPacks(store);
  const versions = packsIn(model.version);
  const own = (model.packs ?? []).map((definition): StoredPack => {
    return { definition, version: versions.get(definition.name)!, inForce: true };
  });
  if (own.length === 0) return;
  await change(store, (stored) => {
    const current = stored.filter(({ inForce }) => inForce);
    if (current.every(({ definition }) => versions.has(definition.name)))
      return [...own, ...without(stored, own).map(retired)];
    if (without(own, current).length > 0) throw packMismatch(stored, model)!;
    return stored;
  });
}

/** From now on texts are read without the pack. What it has found stays until each document is read again. */
export function dropPack(store: Store, name: string): Promise<void> {
  return change(store, (stored) => {
    const names = stored.filter(({ inForce }) => inForce).map(({ definition }) => definition.name);
    if (!names.includes(name)) {
      const holding = `${store.description} has ${names.join(", ") || "no pack"}.`;
      throw new UserError("NOT_FOUND", `${unknownName("pack", name, names)} ${holding}`);
    }
    return stored.map((pack) => (pack.definition.name === name ? retired(pack) : pack));
  });
}

/** Takes over the packs of another store. Where both have one of a name in force, this store's stays so. */
export function importPacks(store: Store, packs: readonly StoredPack[], source: string): Promise<void> {
  return change(store, (stored) => {
    const current = stored.filter(({ inForce }) => inForce).map(({ definition }) => definition);
    const added = packs.filter(
      ({ inForce, definition }) => inForce && !current.some(({ name }) => name === definition.name),
    );
    for (const { definition } of added) {
      refuseFaults(`${source}, pack "${definition.name}"`, nameClashes(definition, new Ontology(current)));
      current.push(definition);
    }
    return [...added, ...without(stored, added), ...without(packs, [...added, ...stored]).map(retired)];
  });
}

/** Forgets the revised and dropped packs of which nothing is left, so that their types and tables go. */
export async function forgetUnusedPacks(store: Store): Promise<void> {
  const unused = await unusedPacks(store, await storedPacks(store));
  if (unused.length > 0)
    await change(store, (stored) => stored.filter((pack) => pack.inForce || without([pack], unused).length > 0));
}

function change(store: Store, edit: (stored: readonly StoredPack[]) => readonly StoredPack[]): Promise<void> {
  return store.write(WHOLE_STORE, async (reader) => {
    const drafts = new Drafts(reader, WHOLE_STORE);
    await drafts.open("memo", [PACKS_ID]);
    const packs = edit(await storedPacks(reader));
    drafts.setMemo(PACKS_ID, packs.length > 0 ? packs : undefined);
    return [drafts.writes(), undefined];
  });
}

function without(packs: readonly StoredPack[], others: readonly StoredPack[]): StoredPack[] {
  const stamps = others.map(packStamp);
  return packs.filter((pack) => !stamps.includes(packStamp(pack)));
}

function retired(pack: StoredPack): StoredPack {
  return { ...pack, inForce: false };
}
