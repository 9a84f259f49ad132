import { Command, InvalidArgumentError } from "commander";
import type { Queue } from "../jobs/queue.js";
import type { KnowledgeBase } from "../knowledge/knowledgeBase.js";
import { type KnowledgeOptions, withKnowledge, withKnowledgeOptions } from "./knowledgeOptions.js";
import { stopSignal } from "./stopSignal.js";
import { wholeNumber } from "./wholeNumber.js";
import { withQueue } from "./withQueue.js";

interface ServeOptions extends KnowledgeOptions {
  readonly port: number;
  readonly host: string;
  readonly allowHost?: string[];
  readonly worker: boolean;
  readonly maxQueue?: number;
}

export function serveCommand(): Command {
  const command = new Command("serve")
    .description("serve the GraphQL API and its query page")
    .option("--port <port>", "port to listen on; 0 takes a free one", parsePort, 4000)
    .option("--host <host>", "address to listen on", parseHost, "127.0.0.1")
    .option("--allow-host <name...>", "host names to answer to, besides localhost and IP addresses")
    .option("--no-worker", "leave jobs to `throughline worker` processes")
    .option("--max-queue <documents>", "how many documents may wait in jobs (default: 200000)", wholeNumber(1, 1e9));
  return withKnowledgeOptions(command).action((options: ServeOptions) =>
    withKnowledge(options, (knowledge) => withQueue(knowledge, options, (queue) => serve(knowledge, queue, options))),
  );
}

async function serve(
  knowledge: KnowledgeBase,
  queue: Queue,
  { port, host, allowHost, maxQueue }: ServeOptions,
): Promise<void> {
  // Loaded here, so that the other commands start without Apollo.
  const { startServer } = await import("../http/startServer.js");
  const server = await startServer(knowledge, {
    port,
    host,
    allowedHosts: allowHost,
    jobs: { maxQueued: maxQueue, onQueued: () => queue.wake() },
  });
  const stopped = stopSignal();
  const { store, model } = knowledge;
  console.log(`Throughline is at ${server.url} (${store.description}; model ${model.version} on ${model.device})`);
  if (!server.loopback) {
    console.warn("There is no sign-in: anyone who can reach this port can read and delete everything.");
  }
  await stopped;
  await server.close();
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
