import type { Column, Table } from "../../store/flat/table.js";
import { UserError } from "../../text/userError.js";
import { unknownName } from "../../text/unknownName.js";

/** The request is wrong. */
export function invalid(message: string): UserError {
  return new UserError("INVALID_QUERY", message);
}

/** The request is OData, but asks for something that this service does not do. */
export function unsupported(what: string, remedy = ""): UserError {
  return new UserError("NOT_IMPLEMENTED", `${what} is not supported. ${remedy}`.trimEnd());
}

export function columnNamed({ name: table, columns }: Table, name: string): Column {
  const column = columns.find((column) => column.name === name);
  if (column) return column;
  const names = columns.map(({ name }) => name);
  throw invalid(`${unknownName("column", name, names)} ${table} has ${names.join(", ")}.`);
}
