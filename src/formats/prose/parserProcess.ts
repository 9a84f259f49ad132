import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import { UserError } from "../../text/userError.js";
import { PARSER_LIMITS, type ParserLimits } from "../limits.js";
import type { ReadDocument } from "../readItem.js";
import type { HostReply, ParseRequest } from "./workerMessages.js";

const IDLE_MS = 30_000;

/**
 * Parses one file at a time in a child process, which is started on demand and replaced when a file overruns a limit.
 * A worker thread alone will not do: its limit leaves out buffers, and V8 aborts the whole process when one large
 * allocation passes it.
 */
export class ParserProcess {
  #child: ChildProcess | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();
  #idleTimer: NodeJS.Timeout | undefined;
  #settle: ((outcome: HostReply | Error) => void) | undefined;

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
    const child = (this.#child ??= this.#start());
    const { seconds } = this.limits;
    // This timer is what keeps the program alive, and only while a file is being parsed.
    const deadline = setTimeout(() => this.#settle?.(overran(`${seconds} seconds`)), seconds * 1000);
    const outcome = await new Promise<HostReply | Error>((resolve) => {
      this.#settle = resolve;
      // Sending fails only if the child has ended, which its own events report.
      child.send(request, () => {});
    });
    clearTimeout(deadline);
    this.#settle = undefined;
    if (outcome instanceof Error || outcome.bloated) this.#stop();
    else this.#idleTimer = setTimeout(() => this.#stop(), IDLE_MS).unref();

    if (outcome instanceof Error) throw outcome;
    if ("document" in outcome) return outcome.document;
    throw new UserError(outcome.userError.code, outcome.userError.message, outcome.userError.field);
  }

  #start(): ChildProcess {
    const { megabytes } = this.limits;
    const child = fork(createRequire(import.meta.url).resolve("#formats-host"), [String(megabytes)], {
      execArgv: [],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    const report = (outcome: HostReply | Error): void => {
      // A child that was given up on must not answer for the next file.
      if (this.#child !== child) return;
      if (outcome instanceof Error) this.#stop();
      this.#settle?.(outcome);
    };
    child.on("message", report);
    child.on("error", report);
    // The child's own watch, V8 and the system all end it with a signal when memory runs out.
    child.on("exit", (code, signal) =>
      report(signal ? overran(`${megabytes} MB of memory`) : new Error(`The file parser exited with code ${code}.`)),
    );
    child.unref();
    child.channel?.unref();
    return child;
  }

  #stop(): void {
    this.#child?.kill("SIGKILL");
    this.#child = undefined;
  }
}

function overran(limit: string): UserError {
  return new UserError("FILE_TOO_COMPLEX", `Parsing the file takes more than ${limit}. Split it, or save it as text.`);
}
