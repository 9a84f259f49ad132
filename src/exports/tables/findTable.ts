import type { Table } from "../../store/flat/table.js";
import { UserError } from "../../text/userError.js";
import { unknownName } from "../../text/unknownName.js";

export function findTable(name: string, tables: readonly Table[]): Table {
  const table = tables.find((other) => other.name === name);
  if (table) return table;
  const names = tables.map((other) => other.name);
  // Elsewhere, a Wikidata relation type is called just P26.
  const known = /^P\d+$/i.test(name) ? `wikidata_${name.toLowerCase()}` : "";
  const message = names.includes(known)
    ? `The table of ${name} is called ${known}.`
    : unknownName("table", name, names);
  throw new UserError("NOT_FOUND", `${message} /tables lists them all.`);
}
