import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "graphql-ws";
import { expect, onTestFinished, vi } from "vitest";
import WebSocket from "ws";
import type { Grant } from "../../src/access/grant.js";
import { addKey } from "../../src/access/keyFile.js";
import { Keyring } from "../../src/access/keyring.js";
import { type ServerOptions, startServer } from "../../src/http/startServer.js";
import { testKnowledge } from "../knowledge/testKnowledge.js";
import { temporaryFolder } from "../store/temporaryFolder.js";

export const eventually = <T>(check: () => T | Promise<T>): Promise<T> => vi.waitFor(check, { timeout: 30_000 });

export async function post(url: string, key: string | undefined, query: string, variables = {}) {
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify({ query, variables }) });
  const { data, errors } = await response.json();
  return { status: response.status, headers: response.headers, data, errors, code: errors?.[0].extensions.code };
}

export function subscriber(url: string, connectionParams?: Record<string, unknown>, headers = {}) {
  const webSocketImpl = class extends WebSocket {
    constructor(address: string, protocol: string) {
      super(address, protocol, { headers });
    }
  };
  const client = createClient({ url: url.replace("http", "ws"), webSocketImpl, connectionParams, retryAttempts: 0 });
  onTestFinished(() => client.terminate());
  return (query: string, variables = {}) => client.iterate({ query, variables });
}

/** A WebSocket that has said nothing yet. */
export async function openSocket(url: string): Promise<WebSocket> {
  const socket = new WebSocket(url.replace("http", "ws"), "graphql-transport-ws");
  onTestFinished(() => socket.on("error", () => {}).terminate());
  await once(socket, "open");
  return socket;
}

/** A real server with a key file, which starts empty. */
export async function keyedApi(options: Partial<ServerOptions> = {}) {
  const test = await testKnowledge();
  const file = join(temporaryFolder(), "keys.jsonl");
  writeFileSync(file, "");
  const keyring = await Keyring.open({ file });
  const { url, close } = await startServer(test.knowledge, { host: "127.0.0.1", port: 0, keyring, ...options });
  onTestFinished(() => close().finally(() => keyring.close()));

  async function key(name: string, grant: Partial<Grant> = {}) {
    const secret = await addKey(file, { name, write: false, collections: null, ...grant });
    await eventually(() => expect(keyring.grantOf(secret)).toBeDefined());
    const authorization = `Bearer ${secret}`;
    const send = (query: string, variables = {}) => post(url, secret, query, variables);
    const ask = async (query: string, variables = {}) => {
      const { data, errors } = await send(query, variables);
      expect(errors).toBeUndefined();
      return data;
    };
    const get = (path: string) => fetch(new URL(path, url), { headers: { authorization } });
    return { secret, authorization, send, ask, get, subscribe: subscriber(url, { authorization }) };
  }
  return { ...test, url, file, keyring, key, close };
}
