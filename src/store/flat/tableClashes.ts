import type { PackDefinition } from "../../ontology/packs/packDefinition.js";
import { relationTypesOf } from "../../ontology/packs/packTypes.js";
import { FLAT_TABLES } from "./flatTables.js";
import { wideTable } from "./wideTables.js";

/** The names of SQLite's own tables, and of the store's. */
const RESERVED = /^(?:sqlite|stored|pragma|json)_/;

/** Why some of a pack's relations could not be tables, with their roles as columns. */
export function* tableClashes(pack: PackDefinition): Generator<string> {
  for (const relation of relationTypesOf(pack)) {
    const item = `relation "${relation.name}"`;
    if (FLAT_TABLES.some(({ name }) => name === relation.name))
      yield `${item}: The name is taken: there is a built-in table "${relation.name}". Rename it.`;
    const prefix = RESERVED.exec(relation.name)?.[0];
    if (prefix) yield `${item}: Names that start with "${prefix}" are the store's own. Rename it.`;
    const columns = wideTable(relation).columns.map(({ name }) => name);
    for (const column of new Set(columns.filter((name, k) => columns.indexOf(name) < k)))
      yield `${item}: Its table would have two columns called "${column}". Rename the role that gives it.`;
  }
}
