import type { ColumnType, Table } from "../../store/flat/table.js";

export const NAMESPACE = "Throughline";

export const EDM_TYPES: Readonly<Record<ColumnType, string>> = {
  text: "String",
  integer: "Int32",
  number: "Double",
  boolean: "Boolean",
  date: "Date",
};

/** Not the table's own name, which one of its columns may have, as in `position`. */
export function entityTypeOf({ name, partOf }: Table): string {
  return `${partOf ?? name}_row`;
}
