import type { Table } from "../../store/flat/table.js";
import { UserError } from "../../text/userError.js";
import { findTable } from "../tables/findTable.js";
import { invalid, unsupported } from "./refusals.js";

export type Resource =
  | { readonly is: "service" | "metadata" }
  | { readonly is: "rows" | "count"; readonly table: Table }
  | { readonly is: "row"; readonly table: Table; readonly key: string };

const KEY = /^\((?:(\w+)=)?'((?:[^']|'')*)'\)(\/.*)?$/s;

/** What a path below the service's root names. */
export function resourceAt(encoded: string, tables: readonly Table[]): Resource {
  const path = decoded(encoded).replace(/^\/|\/$/g, "");
  if (path === "") return { is: "service" };
  if (path === "$metadata") return { is: "metadata" };
  const [, name = "", rest = ""] = /^([^(/]*)(.*)$/s.exec(path)!;
  if (["$batch", "$entity", "$all", "$crossjoin"].includes(name)) throw unsupported(name);

  const table = findTable(name, tables);
  if (rest === "" || rest === "()") return { is: "rows", table };
  if (rest === "/$count") return { is: "count", table };
  if (rest.startsWith("/")) throw new UserError("NOT_FOUND", `Only /$count or a key in brackets may follow ${name}.`);

  const keyName = table.columns[0]!.name;
  const [, given = keyName, key, below] = KEY.exec(rest) ?? [];
  if (key === undefined || given !== keyName) throw invalid(`Write a key as ${name}('…') or ${name}(${keyName}='…').`);
  if (below) throw unsupported("A path below a row", "Use $select for one of its columns.");
  return { is: "row", table, key: key.replaceAll("''", "'") };
}

export function pathOfRow({ name }: Table, key: string): string {
  return `${name}('${encodeURIComponent(key.replaceAll("'", "''"))}')`;
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    throw invalid("The address has a % that does not begin a UTF-8 escape. Write the sign itself as %25.");
  }
}
