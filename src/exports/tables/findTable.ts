import { FLAT_TABLES } from "../../store/flat/flatTables.js";
import type { Table } from "../../store/flat/table.js";
import { UserError } from "../../text/userError.js";
import { unknownName } from "../../text/unknownName.js";

const BY_NAME = new Map(FLAT_TABLES.map((table) => [table.name, table]));

export function findTable(name: string): Table {
  const table = BY_NAME.get(name);
  if (table) return table;
  // Elsewhere, a Wikidata relation type is called just P26.
  const known = /^P\d+$/i.test(name) ? `wikidata_${name.toLowerCase()}` : "";
  const message = BY_NAME.has(known)
    ? `The table of ${name} is called ${known}.`
    : unknownName("table", name, [...BY_NAME.keys()]);
  throw new UserError("NOT_FOUND", `${message} /tables lists them all.`);
}
