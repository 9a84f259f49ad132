import { createHash, randomBytes } from "node:crypto";
import { z } from "zod";
import { UserError } from "../text/userError.js";
import type { Grant } from "./grant.js";

export const KEY_NAME = /^\w[\w.@-]{0,63}$/;

const hash = z.string().regex(/^[0-9a-f]{64}$/);
// Strict, since a misspelt limit would otherwise be no limit.
const apiKey = z.strictObject({
  name: z.string().regex(KEY_NAME),
  hash,
  write: z.boolean(),
  collections: z.array(z.string()).min(1).nullable(),
  rateLimit: z.int().min(0).optional(),
  created: z.string(),
});
const revocation = z.strictObject({ revoked: hash, at: z.string() });
const line = z.union([apiKey, revocation, z.array(apiKey)]);

/** A key as it is kept: without the secret. */
export type ApiKey = z.infer<typeof apiKey>;
export type KeyEntry = ApiKey | z.infer<typeof revocation>;

export function newKey({ collections, ...grant }: Grant): { secret: string; key: ApiKey } {
  const secret = `tl_${randomBytes(32).toString("hex")}`;
  const created = new Date().toISOString();
  return { secret, key: { ...grant, collections: collections && [...collections], hash: hashOf(secret), created } };
}

/** A secret is 256 random bits, so it needs neither salt nor a slow hash. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

/** Each line is a key, a list of keys or a revocation. One bad line spoils all, as it may have been a revocation. */
export function parseKeys(text: string, source: string): KeyEntry[] {
  return text.split("\n").flatMap((content, index) => {
    try {
      return content.trim() ? line.parse(JSON.parse(content.trim())) : [];
    } catch {
      const message = `Line ${index + 1} of ${source} is not as \`throughline keys\` writes it. Mend or delete that line.`;
      throw new UserError("KEYS_UNAVAILABLE", message);
    }
  });
}

export function inForce(entries: readonly KeyEntry[]): ApiKey[] {
  const revoked = new Set(entries.flatMap((entry) => ("revoked" in entry ? entry.revoked : [])));
  return entries.filter((entry): entry is ApiKey => "hash" in entry && !revoked.has(entry.hash));
}
