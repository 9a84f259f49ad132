import { appendFile, mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { UserError } from "../text/userError.js";
import { type ApiKey, inForce, type KeyEntry, newKey, parseKeys } from "./apiKey.js";
import type { Grant } from "./grant.js";

/** Null where there is no such file. */
export async function readKeyFile(path: string): Promise<KeyEntry[] | null> {
  const text = await readText(path);
  return text === null ? null : parseKeys(text, path);
}

export async function listKeys(path: string): Promise<ApiKey[]> {
  return inForce((await readKeyFile(path)) ?? []);
}

/** Gives the secret, which is kept nowhere. */
export async function addKey(path: string, grant: Grant): Promise<string> {
  if ((await listKeys(path)).some(({ name }) => name === grant.name)) {
    throw new UserError("CONFLICT", `There is a key named ${grant.name}. Revoke it, or choose another name.`);
  }
  const { secret, key } = newKey(grant);
  await append(path, key);
  return secret;
}

export async function revokeKey(path: string, name: string): Promise<void> {
  const keys = (await listKeys(path)).filter((key) => key.name === name);
  if (keys.length === 0) {
    throw new UserError("NOT_FOUND", `${path} has no key named ${name}. \`throughline keys list\` shows the names.`);
  }
  for (const { hash } of keys) await append(path, { revoked: hash, at: new Date().toISOString() });
}

/** The file only grows: commands that run at once lose nothing, and it keeps its owner, mode and mounts. */
async function append(path: string, entry: KeyEntry): Promise<void> {
  const unfinished = /[^\n]$/.test((await readText(path)) ?? "");
  try {
    await mkdir(dirname(path), { recursive: true });
    await appendFile(path, `${unfinished ? "\n" : ""}${JSON.stringify(entry)}\n`, { mode: 0o600, flush: true });
  } catch (error) {
    throw unusable("write", path, error);
  }
}

async function readText(path: string): Promise<string | null> {
  try {
    return await readFile(path, "utf8");
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code!)) return null;
    throw unusable("read", path, error);
  }
}

function unusable(verb: string, path: string, error: unknown): UserError {
  const { code } = error as NodeJS.ErrnoException;
  return new UserError("KEYS_UNAVAILABLE", `Cannot ${verb} the key file ${path} (${code}). Check --keys and its mode.`);
}
