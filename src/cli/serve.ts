import { Command } from "commander";
import { mustSharePacks } from "../knowledge/packs/packMismatch.js";
import { parsePort, type ServiceOptions, withServiceOptions } from "./serviceOptions.js";
import { wholeNumber } from "./wholeNumber.js";

interface ServeOptions extends ServiceOptions {
  readonly port: number;
  readonly worker: boolean;
  readonly maxQueue?: number;
  readonly rateLimit?: number;
}

export function serveCommand(): Command {
  const command = new Command("serve")
    .description("serve the workbench, the GraphQL API and its query page")
    .option("--port <port>", "port to listen on; 0 takes a free one", parsePort, 4000)
    .option("--no-worker", "leave jobs to `throughline worker` processes")
    .option("--max-queue <documents>", "how many documents may wait in jobs (default: 200000)", wholeNumber(1, 1e9))
    .option(
      "--rate-limit <requests>",
      "requests a minute for each key; 0 is no limit (default: 60000)",
      wholeNumber(0, 1e9),
    );
  return withServiceOptions(command).action(serve);
}

async function serve(options: ServeOptions): Promise<void> {
  // Loaded here, so that the other commands start without Apollo.
  const { runService } = await import("./runService.js");
  const { startServer } = await import("../http/startServer.js");
  const { port, rateLimit, maxQueue: maxQueued } = options;
  await runService(options, async ({ knowledge, queue, server }) => {
    const { store, model } = knowledge;
    const checkWorker = options.worker ? () => mustSharePacks(store, model) : undefined;
    const jobs = { maxQueued, checkWorker, onQueued: () => queue.wake() };
    const { url, close } = await startServer(knowledge, { ...server, port, rateLimit, jobs });
    return {
      greeting: `Throughline is at ${url} (${store.description}; model ${model.version} on ${model.device}). The workbench is at ${new URL("/", url).href}`,
      close,
    };
  });
}
