import { appendFileSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { ANONYMOUS } from "../../src/access/grant.js";
import { addKey, listKeys, revokeKey } from "../../src/access/keyFile.js";
import { Keyring, type KeySources } from "../../src/access/keyring.js";
import { temporaryFolder } from "../store/temporaryFolder.js";

const READER = { name: "reader", write: false, collections: null };
const newFile = () => join(temporaryFolder(), "keys.jsonl");
const poll = <T>(read: () => T) => expect.poll(read, { timeout: 30_000 });

async function open(sources: KeySources): Promise<Keyring> {
  const keyring = await Keyring.open(sources);
  onTestFinished(() => keyring.close());
  return keyring;
}

describe("a key file", () => {
  it("holds no secret, and is its owner's alone", async () => {
    const file = newFile();
    const secret = await addKey(file, READER);
    expect(readFileSync(file, "utf8")).not.toContain(secret.slice(3));
    expect(statSync(file).mode & 0o077).toBe(0);
  });

  it("loses nothing to commands that run at once", async () => {
    const file = newFile();
    await addKey(file, READER);
    const names = ["a", "b", "c", "d", "e", "f"];
    await Promise.all([revokeKey(file, "reader"), ...names.map((name) => addKey(file, { ...READER, name }))]);
    expect((await listKeys(file)).map(({ name }) => name).sort()).toEqual(names);
  });

  it("may have been saved with a byte order mark, CRLF and no last line end", async () => {
    const file = newFile();
    await addKey(file, READER);
    await addKey(file, { ...READER, name: "second" });
    writeFileSync(file, `\ufeff${readFileSync(file, "utf8").trim().replace("\n", "\r\n\r\n")}`);
    await revokeKey(file, "second");
    expect(await listKeys(file)).toMatchObject([{ name: "reader" }]);
  });

  it("is refused at the start where it is missing or a limit is misspelt", async () => {
    const file = newFile();
    await expect(open({ file })).rejects.toThrow("There is no key file");
    await addKey(file, { ...READER, collections: ["news"] });
    writeFileSync(file, readFileSync(file, "utf8").replace('"collections"', '"collection"'));
    await expect(open({ file, optional: true })).rejects.toThrow(`Line 1 of ${file}`);
  });
});

describe("a keyring", () => {
  it("lets everyone in until the first key, and nobody once the last is revoked, also after a restart", async () => {
    const sources = { file: newFile(), optional: true };
    const keyring = await open(sources);
    expect(keyring.grantOf(undefined)).toBe(ANONYMOUS);
    const secret = await addKey(sources.file, READER);
    await poll(() => keyring.grantOf(secret)).toMatchObject(READER);
    await revokeKey(sources.file, "reader");
    await poll(() => keyring.grantOf(secret)).toBeUndefined();
    expect([keyring.grantOf(undefined), (await open(sources)).grantOf(undefined)]).toEqual([undefined, undefined]);
  });

  it.each([
    ["emptied", (file: string) => writeFileSync(file, "")],
    ["deleted", (file: string) => rmSync(file)],
    ["spoilt", (file: string) => appendFileSync(file, '{"revo')],
    ["unreadable", (file: string) => (rmSync(file), mkdirSync(file))],
  ])("lets nobody in while its file is %s, and recovers", async (_, harm) => {
    const file = newFile();
    const secret = await addKey(file, READER);
    const [keyring, saved] = [await open({ file, optional: true }), readFileSync(file)];
    harm(file);
    await poll(() => keyring.grantOf(secret)).toBeUndefined();
    expect(keyring.grantOf(undefined)).toBeUndefined();
    rmSync(file, { recursive: true, force: true });
    writeFileSync(file, saved);
    await poll(() => keyring.grantOf(secret) && keyring.available).toBe(true);
  });

  it("takes keys from a variable, which keeps everyone out where it is empty", async () => {
    const file = newFile();
    const secret = await addKey(file, READER);
    expect((await open({ listed: JSON.stringify(await listKeys(file)) })).grantOf(secret)).toMatchObject(READER);
    expect((await open({ listed: "" })).grantOf(undefined)).toBeUndefined();
    await expect(open({ listed: secret })).rejects.toThrow(/^Line 1 of THROUGHLINE_KEYS(?!.*tl_)/);
  });
});
