import { UserError } from "../text/userError.js";

const STATUSES: Readonly<Record<string, number>> = {
  INVALID_FILTER: 400,
  INVALID_QUERY: 400,
  NOT_FOUND: 404,
  READ_ONLY: 405,
  NOT_ACCEPTABLE: 406,
  PAGE_GONE: 410,
  NO_SNAPSHOT: 412,
  NOT_IMPLEMENTED: 501,
};

/** What a reader of tables is told. Any other `UserError` is the store's. A fault's message goes only to the log. */
export function shownFailure(error: unknown): { status: number; code: string; message: string } {
  const status = error instanceof UserError ? STATUSES[(error as UserError).code] : undefined;
  if (status === undefined) console.error(error);
  if (!(error instanceof UserError)) {
    return { status: 500, code: "INTERNAL_SERVER_ERROR", message: "Internal error. The server's log has the details." };
  }
  const { code, message } = error as UserError;
  return { status: status ?? 503, code, message };
}
