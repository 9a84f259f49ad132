import { RateLimiterMemory } from "rate-limiter-flexible";
import { ANONYMOUS, type Grant } from "../access/grant.js";
import type { Keyring } from "../access/keyring.js";
import { UserError } from "../text/userError.js";

/** Requests a minute. More than one client sends that waits for each answer. */
export const DEFAULT_RATE_LIMIT = 60_000;
export const MAX_WRONG_KEYS_A_MINUTE = 30;

export class RateLimited extends UserError {
  constructor(
    what: string,
    readonly retryAfter: number,
  ) {
    super("RATE_LIMITED", `${what} Try again in ${retryAfter} s.`);
  }
}

/** Decides who is calling and whether it is too often, for requests and WebSockets alike. */
export class Gate {
  /** Only counts: the limits differ by caller. */
  private readonly minutes = new RateLimiterMemory({ points: 1, duration: 60 });

  constructor(
    readonly keyring: Keyring,
    /** 0 is no limit. */
    private readonly rateLimit: number,
  ) {}

  /** A right key is never held up by wrong ones, since behind a proxy all callers have one address. */
  async signIn(authorization: string | undefined, address: string): Promise<Grant> {
    const secret = secretIn(authorization);
    const grant = this.keyring.grantOf(secret);
    if (grant) return grant;
    if (!this.keyring.available) {
      throw new UserError("KEYS_UNAVAILABLE", "The server cannot read its keys just now. Its log says why.");
    }
    // BI tools ask without a key before each request with one, so that is not counted.
    if (secret === undefined) {
      const message =
        'This server needs an API key. Send the header "Authorization": "Bearer KEY", or the key as a Basic password.';
      throw new UserError("UNAUTHENTICATED", message);
    }
    await this.count(`wrong ${address}`, MAX_WRONG_KEYS_A_MINUTE, "Too many wrong keys came from this address.");
    throw new UserError("UNAUTHENTICATED", "This API key is unknown or has been revoked.");
  }

  async countRequest(grant: Grant, address: string): Promise<void> {
    const limit = grant.rateLimit ?? this.rateLimit;
    if (limit > 0) await this.count(callerOf(grant, address), limit, `The limit is ${limit} requests a minute.`);
  }

  private async count(who: string, limit: number, reason: string): Promise<void> {
    const { consumedPoints, msBeforeNext } = await this.minutes.penalty(who);
    if (consumedPoints > limit) throw new RateLimited(reason, Math.max(1, Math.ceil(msBeforeNext / 1000)));
  }
}

/** Whose allowance a request uses. */
export function callerOf(grant: Grant, address: string): string {
  return grant === ANONYMOUS ? `address ${address}` : `key ${grant.name}`;
}

/** With Basic, the key is the password, or the user name where the password is empty. */
function secretIn(authorization = ""): string | undefined {
  const [scheme = "", value = ""] = authorization.trim().split(/\s+/, 2);
  if (/^bearer$/i.test(scheme)) return value || undefined;
  if (!/^basic$/i.test(scheme)) return undefined;
  const [, user = "", password = ""] = /^([^:]*):?(.*)$/s.exec(Buffer.from(value, "base64").toString())!;
  return password.trim() || user.trim() || undefined;
}
