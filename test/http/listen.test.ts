import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { Keyring } from "../../src/access/keyring.js";
import { listen } from "../../src/http/listen.js";

async function opens(host: string, keyring: Keyring, allowAnonymous = false): Promise<boolean> {
  const server = createServer();
  onTestFinished(() => void server.close());
  await listen(server, { host, port: 0, allowAnonymous }, keyring).catch(({ code }) => expect(code).toBe("NO_KEYS"));
  return server.listening;
}

it("listens beyond loopback only with keys or the flag, however the address is written", async () => {
  const [none, some] = [new Keyring(), await Keyring.open({ listed: "" })];
  for (const host of ["127.0.0.1", "localhost"]) expect(await opens(host, none), host).toBe(true);
  for (const host of ["0.0.0.0", "0", "::"]) expect(await opens(host, none), host).toBe(false);
  expect([await opens("0.0.0.0", some), await opens("0.0.0.0", none, true)]).toEqual([true, true]);
});
