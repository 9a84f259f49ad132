import type { ErrorRequestHandler, Response } from "express";
import { log } from "../observability/log.js";
import { UserError } from "../text/userError.js";
import { note } from "./observeRequests.js";

const STATUSES: Readonly<Record<string, number>> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  PACK_MISMATCH: 409,
  BODY_TOO_LARGE: 413,
  FILE_TOO_LARGE: 413,
  QUEUE_FULL: 429,
  RATE_LIMITED: 429,
  KEYS_UNAVAILABLE: 503,
  STORE_UNAVAILABLE: 503,
};

/** Answers in the shape of a GraphQL error, so that a client has one kind of failure to read. */
export function refuse(response: Response, status: number, code: string, message: string): void {
  note(response, { code });
  response.status(status).json({ errors: [{ message, extensions: { code } }] });
}

export function statusOf({ code }: UserError): number {
  return STATUSES[code] ?? 400;
}

/** Answers for a handler that threw. Express's own would log the error's message. */
export const refuseOnError: ErrorRequestHandler = (error: unknown, _request, response, _next) => {
  if (!(error instanceof UserError)) log.error({ err: error }, "internal error");
  if (response.headersSent) response.destroy();
  else if (error instanceof UserError)
    refuse(response, statusOf(error as UserError), String(error.code), error.message);
  else refuse(response, 500, "INTERNAL_SERVER_ERROR", "Internal error. The server's log has the details.");
};
