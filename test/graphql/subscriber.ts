import { createClient } from "graphql-ws";
import { onTestFinished } from "vitest";
import WebSocket from "ws";

export function subscriber(url: string, headers = {}) {
  const webSocketImpl = class extends WebSocket {
    constructor(address: string, protocol: string) {
      super(address, protocol, { headers });
    }
  };
  const client = createClient({ url: url.replace("http", "ws"), webSocketImpl, retryAttempts: 0 });
  onTestFinished(async () => void (await Promise.resolve(client.dispose()).catch(() => {})));
  return (query: string, variables = {}) => client.iterate({ query, variables });
}
