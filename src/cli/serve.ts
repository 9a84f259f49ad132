import { Command, InvalidArgumentError } from "commander";
import type { ExtractorOptions } from "../extraction/extractor.js";
import { openExtractor } from "../extraction/openExtractor.js";
import { withModelOptions } from "./modelOptions.js";

interface ServeOptions extends ExtractorOptions {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly allowHost?: string[];
}

export function serveCommand(): Command {
  const command = new Command("serve")
    .description("serve the GraphQL API and its query page")
    .option("--port <port>", "port to listen on; 0 takes a free one", parsePort, 4000)
    .option("--host <host>", "address to listen on", parseHost, "127.0.0.1")
    .option("--data <dir>", "folder of the SQLite store, unless NEO4J_URI is set", "data")
    .option("--allow-host <name...>", "host names to answer to, besides localhost and IP addresses")
    .addHelpText(
      "after",
      "\nTo use Neo4j, set NEO4J_URI, NEO4J_USERNAME, NEO4J_PASSWORD and, if need be, NEO4J_DATABASE.",
    );
  return withModelOptions(command).action(serve);
}

async function serve({ port, host, data, allowHost, ...options }: ServeOptions): Promise<void> {
  // Loaded here, so that the other commands start without Apollo and the database drivers.
  const { startServer } = await import("../http/startServer.js");
  const { KnowledgeBase } = await import("../knowledge/knowledgeBase.js");
  const { openStore } = await import("../store/openStore.js");

  const opened: { close(): Promise<void> }[] = [];
  try {
    const store = await openStore(data, process.env);
    opened.push(store);
    const extractor = await openExtractor(options);
    opened.push(extractor);
    const server = await startServer(new KnowledgeBase(store, extractor), { port, host, allowedHosts: allowHost });
    opened.push(server);

    const stopped = stopSignal();
    const { info } = extractor;
    console.log(`Throughline is at ${server.url} (${store.description}; model ${info.version} on ${info.device})`);
    if (!server.loopback)
      console.warn("There is no sign-in: anyone who can reach this port can read and delete everything.");
    await stopped;
  } finally {
    for (const resource of opened.reverse()) await resource.close();
  }
}

/** A later signal kills the process. One within a second does not, as npm repeats the terminal's Ctrl-C. */
async function stopSignal(): Promise<void> {
  await new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  setTimeout(() => process.removeAllListeners("SIGINT").removeAllListeners("SIGTERM"), 1000).unref();
}

function parsePort(value: string): number {
  if (/^\d+$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

/** Node takes an empty host for every address. */
function parseHost(value: string): string {
  if (value.trim()) return value;
  throw new InvalidArgumentError("Give an address, such as 127.0.0.1 or 0.0.0.0.");
}
