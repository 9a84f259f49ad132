// The child process. Parsing runs in a thread, so that this one is free to watch memory and to follow its parent out.
import { Worker } from "node:worker_threads";
import type { HostReply, ParseReply, ParseRequest } from "./workerMessages.js";

const WATCH_EVERY_MS = 50;

const megabytes = Number(process.argv[2]);
const used = (): number => process.memoryUsage.rss() / 2 ** 20 / megabytes;
const die = (): void => void process.kill(process.pid, "SIGKILL");

// A heap limit below the whole makes V8 collect garbage before the watch would count it.
const worker = new Worker(new URL("worker.js", import.meta.url), {
  resourceLimits: { maxOldGenerationSizeMb: 0.75 * megabytes },
});
worker.on("message", (reply: ParseReply) => process.send!({ ...reply, bloated: used() > 0.5 } satisfies HostReply));
worker.on("error", (error: NodeJS.ErrnoException) =>
  error.code === "ERR_WORKER_OUT_OF_MEMORY"
    ? die()
    : process.send!(new Error(`The file parser failed: ${error.stack}`)),
);
setInterval(() => used() > 1 && die(), WATCH_EVERY_MS);

process.on("message", (request: ParseRequest) => worker.postMessage(request));
process.on("disconnect", die);
// These reach the whole process group, while the parent may still be finishing its uploads.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
