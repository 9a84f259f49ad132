import type { Response } from "express";

/** Answers in the shape of a GraphQL error, so that a client has one kind of failure to read. */
export function refuse(response: Response, status: number, code: string, message: string): void {
  response.status(status).json({ errors: [{ message, extensions: { code } }] });
}
