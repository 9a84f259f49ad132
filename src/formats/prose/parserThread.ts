import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { UserError } from "../../text/userError.js";
import { PARSER_LIMITS, type ParserLimits } from "../limits.js";
import type { ReadDocument } from "../readItem.js";
import { OUT_OF_MEMORY, type ParseReply, type ParseRequest } from "./workerMessages.js";

const IDLE_MS = 30_000;

interface Listener {
  message(reply: ParseReply): void;
  error(error: NodeJS.ErrnoException): void;
  exit(code: number): void;
}

/** Parses one file at a time in a worker, which is started on demand and replaced when a file overruns a limit. */
export class ParserThread {
  #worker: Worker | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();
  #idleTimer: NodeJS.Timeout | undefined;
  #listener: Listener | undefined;

  constructor(private readonly limits: ParserLimits = PARSER_LIMITS) {}

  parse(request: ParseRequest): Promise<ReadDocument> {
    const turn = this.#lastTurn.then(() => this.#run(request));
    this.#lastTurn = turn.then(
      () => {},
      () => {},
    );
    return turn;
  }

  async #run(request: ParseRequest): Promise<ReadDocument> {
    clearTimeout(this.#idleTimer);
    const worker = (this.#worker ??= this.#start());
    const { seconds, megabytes } = this.limits;
    let deadline: NodeJS.Timeout | undefined;
    const reply = await new Promise<ParseReply>((resolve, reject) => {
      const fail = (error: Error): void => {
        this.#stop();
        reject(error);
      };
      const overran = (limit: string): void =>
        fail(
          new UserError("FILE_TOO_COMPLEX", `Parsing the file takes more than ${limit}. Split it, or save it as text.`),
        );
      const outOfMemory = (): void => overran(`${megabytes} MB of memory`);
      // This timer is what keeps the process alive, and only while a file is being parsed.
      deadline = setTimeout(() => overran(`${seconds} seconds`), seconds * 1000);
      this.#listener = {
        message: resolve,
        error: (error) => (error.code === "ERR_WORKER_OUT_OF_MEMORY" ? outOfMemory() : fail(error)),
        exit: (code) => (code === OUT_OF_MEMORY ? outOfMemory() : fail(new Error(`The parser exited with ${code}.`))),
      };
      worker.postMessage(request);
    }).finally(() => {
      clearTimeout(deadline);
      this.#listener = undefined;
      this.#idleTimer = setTimeout(() => this.#stop(), IDLE_MS).unref();
    });
    if ("document" in reply) return reply.document;
    throw new UserError(reply.userError.code, reply.userError.message, reply.userError.field);
  }

  #start(): Worker {
    const worker = new Worker(createRequire(import.meta.url).resolve("#formats-worker"), {
      workerData: this.limits,
      resourceLimits: { maxOldGenerationSizeMb: this.limits.megabytes },
      execArgv: [],
    });
    // A worker that was given up on must not answer for the next file.
    const listener = (): Listener | undefined => (this.#worker === worker ? this.#listener : undefined);
    worker.on("message", (reply: ParseReply) => listener()?.message(reply));
    worker.on("error", (error: Error) => listener()?.error(error));
    worker.on("exit", (code) => {
      listener()?.exit(code);
      if (this.#worker === worker) this.#worker = undefined;
    });
    worker.unref();
    return worker;
  }

  #stop(): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
  }
}
