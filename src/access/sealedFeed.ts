import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { ChangeFeed, type FeedPage } from "../knowledge/queries/changeFeed.js";
import { sharedId } from "../store/ids.js";
import type { MemoRecord } from "../store/sharedRecords.js";
import { NO_WRITES, type Store } from "../store/store.js";

/** AES key wrap: the same cursor always gives the same seal, and a changed seal does not open. */
const CIPHER = "id-aes256-wrap";
const WRAP_IV = Buffer.alloc(8, 0xa6);
const CURSOR_BYTES = 32;
/** No key can reach this collection, as a blank name is refused. */
const INTERNAL = "";

/** A cursor numbers its entry among those of all collections, so a limited key gets it encrypted. */
export class SealedFeed extends ChangeFeed {
  private secret: Buffer | undefined;

  constructor(
    scoped: Store,
    private readonly whole: Store,
  ) {
    super(scoped);
  }

  override async end(): Promise<string> {
    return seal((this.secret ??= await secretOf(this.whole)), await super.end());
  }

  override async read(after: string | undefined, limit: number, collection?: string): Promise<FeedPage> {
    const secret = (this.secret ??= await secretOf(this.whole));
    const { items, cursor, hasMore } = await super.read(after && unseal(secret, after), limit, collection);
    const sealed = items.map((item) => ({ ...item, cursor: seal(secret, item.cursor) }));
    return { items: sealed, cursor: seal(secret, cursor), hasMore };
  }
}

/** Kept in the store, so that a cursor holds on every server and outlives the key that got it. */
async function secretOf(store: Store): Promise<Buffer> {
  const id = sharedId("memo", INTERNAL, "cursor secret");
  const fresh: MemoRecord = { kind: "memo", id, collection: INTERNAL, content: randomBytes(32).toString("hex") };
  const { content } =
    (await store.load("memo", [id]))[0] ??
    (await store.write(INTERNAL, async (reader) => {
      const [kept] = await reader.load("memo", [id]);
      return kept ? [null, kept] : [{ ...NO_WRITES, saved: [fresh] }, fresh];
    }));
  return Buffer.from(content as string, "hex");
}

function seal(secret: Buffer, cursor: string): string {
  const cipher = createCipheriv(CIPHER, secret, WRAP_IV);
  return Buffer.concat([cipher.update(cursor.padEnd(CURSOR_BYTES)), cipher.final()]).toString("base64url");
}

/** What does not open becomes a cursor that the feed refuses like any other bad one. */
function unseal(secret: Buffer, sealed: string): string {
  try {
    const decipher = createDecipheriv(CIPHER, secret, WRAP_IV);
    return Buffer.concat([decipher.update(sealed, "base64url"), decipher.final()])
      .toString()
      .trimEnd();
  } catch {
    return "";
  }
}
