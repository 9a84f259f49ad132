import { Command } from "commander";
import { parsePort, type ServiceOptions, withServiceOptions } from "./serviceOptions.js";

interface WorkerOptions extends ServiceOptions {
  readonly port?: number;
}

export function workerCommand(): Command {
  const command = new Command("worker")
    .description("read and store the documents of jobs")
    .option("--port <port>", "port for /health, /ready and /metrics (default: none)", parsePort)
    .addHelpText("after", "\nWith REDIS_URL, jobs are handed out through BullMQ.");
  return withServiceOptions(command).action(work);
}

async function work({ port, ...options }: WorkerOptions): Promise<void> {
  const { runService } = await import("./runService.js");
  const { startProbes } = await import("../http/startProbes.js");
  await runService(
    { ...options, worker: true, onlyWorks: true },
    async ({ knowledge: { store, model }, queue, server }) => {
      const probes = port === undefined ? undefined : await startProbes({ ...server, port });
      const parts = [store.description, queue.description, `model ${model.version} on ${model.device}`];
      if (probes) parts.push(`metrics at ${probes.origin}/metrics`);
      return { greeting: `Throughline is working (${parts.join("; ")})`, close: async () => probes?.close() };
    },
  );
}
