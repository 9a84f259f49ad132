import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { log } from "../observability/log.js";
import { UserError } from "../text/userError.js";
import { type ApiKey, hashOf, inForce, parseKeys } from "./apiKey.js";
import { ANONYMOUS, type Grant } from "./grant.js";
import { readKeyFile } from "./keyFile.js";

const POLL_MS = 500;

export interface KeySources {
  readonly file?: string | undefined;
  /** Whether `file` is only where keys would be, if there were any. */
  readonly optional?: boolean | undefined;
  /** The value of THROUGHLINE_KEYS. */
  readonly listed?: string | undefined;
}

/** The keys in force. Once it has seen a source of keys, even an empty one, it never lets in a caller without a key. */
export class Keyring {
  private keys = new Map<string, ApiKey>();
  private locked = false;
  private readable = true;
  private closed = false;
  private readonly holders = new Set<{ readonly grant: Grant; readonly onRevoked: () => void }>();

  /** Without sources, it lets everyone in. */
  constructor(private readonly sources: KeySources = {}) {}

  /** Follows the file until `close`. Polling also sees changes on network and container mounts. */
  static async open(sources: KeySources): Promise<Keyring> {
    const keyring = new Keyring(sources);
    await keyring.read();
    if (sources.file !== undefined) void keyring.follow();
    return keyring;
  }

  get required(): boolean {
    return this.locked;
  }

  /** False while the file cannot be read, when no key works. */
  get available(): boolean {
    return this.readable;
  }

  grantOf(secret: string | undefined): Grant | undefined {
    if (!this.locked) return ANONYMOUS;
    return secret === undefined ? undefined : this.keys.get(hashOf(secret));
  }

  /** Calls back when a grant is revoked or changed. Gives the function that stops watching. */
  watch(grant: Grant, onRevoked: () => void): () => void {
    const holder = { grant, onRevoked };
    this.holders.add(holder);
    return () => void this.holders.delete(holder);
  }

  close(): void {
    this.closed = true;
  }

  private async follow(): Promise<void> {
    for (;;) {
      await setTimeout(POLL_MS, undefined, { ref: false });
      if (this.closed) return;
      try {
        await this.read();
        this.readable = true;
      } catch (error) {
        if (this.readable) log.error({ reason: (error as UserError).message }, "no key works until the file is mended");
        this.readable = false;
        this.adopt([]);
      }
    }
  }

  private async read(): Promise<void> {
    const { file, optional, listed } = this.sources;
    const filed = file === undefined ? null : await readKeyFile(file);
    if (file !== undefined && !filed && !optional) {
      throw new UserError("KEYS_UNAVAILABLE", `There is no key file ${file}. Make it with \`throughline keys add\`.`);
    }
    if (!filed && listed === undefined && !this.locked) return;
    this.adopt(inForce([...parseKeys(listed ?? "", "THROUGHLINE_KEYS"), ...(filed ?? [])]));
  }

  private adopt(keys: readonly ApiKey[]): void {
    const next = new Map(keys.map((key) => [key.hash, key]));
    if (this.locked && isDeepStrictEqual(next, this.keys)) return;
    // A key that has not changed stays the same object, by which its holders are known.
    for (const [hash, old] of this.keys) if (isDeepStrictEqual(next.get(hash), old)) next.set(hash, old);
    [this.keys, this.locked] = [next, true];
    log.info({ keys: next.size }, "keys in force");
    const valid = new Set<Grant>(next.values());
    for (const holder of this.holders) if (!valid.has(holder.grant) && this.holders.delete(holder)) holder.onRevoked();
  }
}
