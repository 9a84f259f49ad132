import { BUILT_IN, Ontology } from "../ontology/ontology.js";
import type { PackDefinition } from "../ontology/packs/packDefinition.js";
import { sharedId } from "./ids.js";
import type { StoreReader } from "./store.js";

/** No document can be in this collection, as a blank name is refused. */
export const WHOLE_STORE = "";
/** The memo that lists a store's `StoredPack`s, the latest first. */
export const PACKS_ID = sharedId("memo", WHOLE_STORE, "packs");

export interface StoredPack {
  readonly definition: PackDefinition;
  readonly version: string;
  /** Whether texts must be read with it. One that was revised or dropped is kept for the sake of what it found. */
  readonly inForce: boolean;
}

export async function storedPacks(reader: StoreReader): Promise<readonly StoredPack[]> {
  const [memo] = await reader.load("memo", [PACKS_ID]);
  return (memo?.content ?? []) as StoredPack[];
}

/** Every type and role that the store may hold. It is read afresh, since another process may have changed it. */
export async function storedOntology(reader: StoreReader): Promise<Ontology> {
  return ontologyOf(await storedPacks(reader));
}

export function ontologyOf(packs: readonly StoredPack[]): Ontology {
  const definitions = (wanted: boolean): PackDefinition[] =>
    packs.filter(({ inForce }) => inForce === wanted).map(({ definition }) => definition);
  return packs.length === 0 ? BUILT_IN : new Ontology(definitions(true), definitions(false));
}
