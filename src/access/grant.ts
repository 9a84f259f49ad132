import { UserError } from "../text/userError.js";

/** What a caller may do. */
export interface Grant {
  /** For logs and limits. It is no secret. */
  readonly name: string;
  readonly write: boolean;
  /** Null for all, those still to come too. */
  readonly collections: readonly string[] | null;
  /** Requests a minute, where the server's own limit is not to apply. */
  readonly rateLimit?: number | undefined;
}

/** Of everyone who reaches a server without keys. No key can have this name. */
export const ANONYMOUS: Grant = { name: "(anonymous)", write: true, collections: null };

export function reaches({ collections }: Grant, collection: string): boolean {
  return collections?.includes(collection) ?? true;
}

/** The refusal depends on the key alone, so it does not tell whether the collection exists. */
export function mustReach(grant: Grant, collection: string): void {
  if (reaches(grant, collection)) return;
  const own = grant.collections!.map((name) => JSON.stringify(name)).join(", ");
  throw new UserError("FORBIDDEN", `This key is limited to ${own}. Give such a \`collection\`.`, "collection");
}

export function mustWrite({ write }: Grant): void {
  if (write) return;
  throw new UserError("FORBIDDEN", "This key is read-only: it cannot change anything or run the model.");
}
