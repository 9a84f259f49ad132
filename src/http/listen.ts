import { lookup } from "node:dns/promises";
import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, BlockList, isIPv6 } from "node:net";
import type { Keyring } from "../access/keyring.js";
import { log } from "../observability/log.js";
import { UserError } from "../text/userError.js";

export interface ListenOptions {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** Whether to listen beyond loopback even without keys. */
  readonly allowAnonymous?: boolean | undefined;
}

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

/** Gives the origin, such as `http://127.0.0.1:4000`. An unsafe address is refused before the port is opened. */
export async function listen(server: Server, options: ListenOptions, keyring: Keyring): Promise<string> {
  const { host, port, allowAnonymous } = options;
  try {
    const { address, family } = await lookup(host);
    const exposed = !keyring.required && !LOOPBACK.check(address, family === 6 ? "ipv6" : "ipv4");
    if (exposed && !allowAnonymous) {
      const message = `There are no API keys, so on ${host} anyone who can reach the port would be let in. Make a key with \`throughline keys add\`, or pass --allow-anonymous.`;
      throw new UserError("NO_KEYS", message);
    }
    await once(server.listen(port, address), "listening");
    if (exposed) log.warn("there are no API keys: anyone who can reach the port is let in");
    return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw code === "EADDRINUSE"
      ? new UserError("PORT_TAKEN", `Port ${port} is in use. Stop what is using it, or choose another with --port.`)
      : new UserError("CANNOT_LISTEN", `Cannot listen on ${host}, port ${port} (${message}). Check --host and --port.`);
  }
}
