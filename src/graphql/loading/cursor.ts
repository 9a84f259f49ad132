import { UserError } from "../../text/userError.js";

/** A cursor names its list and the last item seen, so one from another list is refused and not misread. */
export function encodeCursor(list: string, key: string): string {
  return Buffer.from(`${list}\n${key}`).toString("base64url");
}

export function decodeCursor(list: string, cursor: string, isKey: (key: string) => boolean): string {
  const key = Buffer.from(cursor, "base64url")
    .toString()
    .slice(list.length + 1);
  if (encodeCursor(list, key) === cursor && isKey(key)) return key;
  const message = "`after` is not a cursor of this list. Pass the endCursor of its previous page, or leave it out.";
  throw new UserError("INVALID_CURSOR", message, "after");
}
