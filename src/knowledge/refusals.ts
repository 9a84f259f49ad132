import { parseId } from "../store/ids.js";
import type { Kind, Records } from "../store/records.js";
import type { StoreReader } from "../store/store.js";
import { UserError } from "../text/userError.js";

export function invalid(field: string, message: string): UserError {
  return new UserError("INVALID_INPUT", message, field);
}

export async function mustFind<K extends Kind>(
  reader: StoreReader,
  kind: K,
  id: string,
  field: string,
): Promise<Records[K]> {
  const [record] = parseId(id)?.kind === kind ? await reader.load(kind, [id]) : [];
  if (record) return record;
  const hint = kind === "relation" && parseId(id)?.kind === "fact" ? " A fact is corrected through its `sources`." : "";
  throw new UserError("NOT_FOUND", `No ${kind} has the id ${JSON.stringify(id.slice(0, 120))}.${hint}`, field);
}
