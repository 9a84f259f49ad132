import { UserError } from "../../text/userError.js";

const REMEDIES: readonly (readonly [code: RegExp, remedy: string])[] = [
  [/^SQLITE_BUSY/, "Another process is holding it: try again."],
  [/^(SQLITE_FULL|ENOSPC)/, "Free some disk space."],
  [/^SQLITE_(NOTADB|CORRUPT)/, "Restore it from a backup, or choose another folder with --data."],
  [/^(SQLITE_(CANTOPEN|READONLY|PERM|IOERR)|E[A-Z]+$)/, "Choose a folder that you can write to with --data."],
];

/** Turns a fault of the disk or the file into a UserError, and leaves any other as it is. */
export function explainSqliteError(error: unknown, store: string): unknown {
  if (!(error instanceof Error && "code" in error)) return error;
  const remedy = REMEDIES.find(([code]) => code.test(String(error.code)))?.[1];
  return remedy ? new UserError("STORE_UNAVAILABLE", `Cannot use ${store}: ${error.message}. ${remedy}`) : error;
}
