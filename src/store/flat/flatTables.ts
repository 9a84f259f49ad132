import type { Ontology } from "../../ontology/ontology.js";
import { GENERAL_TABLES } from "./generalTables.js";
import type { Table } from "./table.js";
import { WIDE_TABLES, wideTable } from "./wideTables.js";

/** The built-in tables that BI tools see: as files, through OData, and as SQLite's views. */
export const FLAT_TABLES: readonly Table[] = [...GENERAL_TABLES, ...WIDE_TABLES];

/** The built-in tables, and one for each relation of a pack. */
export function flatTables({ relationTypes }: Ontology): Table[] {
  const own = [...relationTypes.values()].filter(({ pack }) => pack).map(wideTable);
  return [...FLAT_TABLES, ...own.map(withDistinctColumns)];
}

/** A retired role may have had a column that a present one now gives. */
function withDistinctColumns(table: Table): Table {
  const names = table.columns.map(({ name }) => name);
  return { ...table, columns: table.columns.filter(({ name }, k) => names.indexOf(name) === k) };
}
