import type { Ontology } from "../../ontology/ontology.js";
import type { PackDefinition } from "../../ontology/packs/packDefinition.js";
import type { StoreReader } from "../../store/store.js";
import { ontologyOf, type StoredPack } from "../../store/storedPacks.js";

/** The packs that are out of force, and whose retired types and roles no stored event or relation has. */
export async function unusedPacks(reader: StoreReader, packs: readonly StoredPack[]): Promise<StoredPack[]> {
  const current = ontologyOf(packs.filter(({ inForce }) => inForce));
  const unused: StoredPack[] = [];
  for (const pack of packs) if (!pack.inForce && !(await isUsed(reader, pack.definition, current))) unused.push(pack);
  return unused;
}

async function isUsed(reader: StoreReader, definition: PackDefinition, current: Ontology): Promise<boolean> {
  for (const kind of ["event", "relation"] as const) {
    for (const { name: type, roles } of definition[`${kind}s`]) {
      const kept = current.rolesOf(kind, type);
      const lost = roles.map(({ name }) => name).filter((role) => !kept.includes(role));
      const filters = kept.length === 0 ? [{ type }] : lost.map((role) => ({ type, arguments: [{ role }] }));
      for (const filter of filters) if ((await reader.find(kind, filter, { limit: 1 })).length > 0) return true;
    }
  }
  return false;
}
