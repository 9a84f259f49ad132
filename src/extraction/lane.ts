import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import { constants, getPriority, setPriority } from "node:os";
import { UserError } from "../text/userError.js";
import type { DocumentGraph } from "./documentGraph.js";
import type { ExtractionRequest, ModelInfo } from "./extractor.js";
import { OPENING, type WorkerOptions, type WorkerReply, type WorkerRequest } from "./workerMessages.js";

const WORKER = createRequire(import.meta.url).resolve("#extraction-worker");

/**
 * A process that holds the model, since running it blocks the thread that calls it. Unlike a thread, a process has a
 * priority of its own, can be stopped in mid-run, and takes nothing with it when native code crashes.
 */
export class Lane {
  readonly opened: Promise<ModelInfo>;
  /** Resolves when the process is gone, for whatever reason. */
  readonly ended: Promise<void>;
  private readonly process: ChildProcess;
  private readonly waiting = new Map<number, { resolve(result: unknown): void; reject(error: unknown): void }>();
  private lastId = OPENING;
  private stopped: Error | undefined;

  /** `niceness` is how far its priority lies below this process's. */
  constructor(options: WorkerOptions, niceness: number) {
    this.process = fork(WORKER, [JSON.stringify(options)], {
      execArgv: [],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    const { pid } = this.process;
    if (pid && niceness > 0) setPriority(pid, Math.min(getPriority() + niceness, constants.priority.PRIORITY_LOW));
    this.opened = this.replyTo(OPENING);
    this.process.on("message", (reply: WorkerReply) => this.settle(reply));
    this.ended = new Promise<string>((resolve) => {
      this.process.on("error", ({ message }) => resolve(message));
      this.process.on("exit", (code, signal) => resolve(describeExit(code, signal)));
    }).then((cause) => this.failAll(new Error(`The process that runs the model stopped (${cause}). Try again.`)));
  }

  get isAlive(): boolean {
    return !this.stopped;
  }

  /** The requests that it holds. */
  get load(): number {
    return this.waiting.size;
  }

  async extract(request: ExtractionRequest, signal: AbortSignal | undefined): Promise<DocumentGraph> {
    const id = ++this.lastId;
    const abort = (): void => this.send({ id, abort: true });
    this.send({ id, request });
    signal?.addEventListener("abort", abort);
    return this.replyTo<DocumentGraph>(id).finally(() => signal?.removeEventListener("abort", abort));
  }

  close(reason = new Error("The extractor is closed.")): Promise<void> {
    this.failAll(reason);
    this.process.kill("SIGKILL");
    return this.ended;
  }

  private send(message: WorkerRequest): void {
    // Sending fails only when the process has died, and its exit says so better.
    this.process.send(message, () => {});
  }

  private replyTo<T>(id: number): Promise<T> {
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  private settle(reply: WorkerReply): void {
    const waiter = this.waiting.get(reply.id);
    this.waiting.delete(reply.id);
    if ("result" in reply) waiter?.resolve(reply.result);
    else if ("fault" in reply) waiter?.reject(reply.fault);
    else waiter?.reject(new UserError(reply.userError.code, reply.userError.message, reply.userError.field));
  }

  private failAll(reason: Error): void {
    this.stopped ??= reason;
    for (const waiter of this.waiting.values()) waiter.reject(this.stopped);
    this.waiting.clear();
  }
}

function describeExit(code: number | null, signal: NodeJS.Signals | null): string {
  return signal === "SIGKILL" ? "it was killed, perhaps for want of memory" : (signal ?? `exit code ${code}`);
}
