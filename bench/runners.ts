import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

export interface Order {
  /** Which of the texts to read. */
  readonly indexes: readonly number[];
  /** Whether the bare graphs are the exported files themselves. */
  readonly exported?: boolean;
}

/**
 * A process that reads texts in some way that the product is compared with. It is sent a line of JSON with the texts,
 * then a line for each order, and answers each line with one when it is done.
 */
export interface Runner {
  read(order: Order): Promise<void>;
  close(): void;
}

export function bareRunner(texts: readonly string[], threads: number): Promise<Runner> {
  return start(process.execPath, ["--import", "tsx", "bench/bareRunner.ts", String(threads)], texts);
}

export function pytorchRunner(texts: readonly string[], python: string): Promise<Runner> {
  return start(python, ["bench/pytorch_runner.py", "models/en"], texts, { PYTHONPATH: "training/src" });
}

async function start(command: string, flags: string[], texts: readonly string[], settings = {}): Promise<Runner> {
  const child = spawn(command, flags, { env: { ...process.env, ...settings }, stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (message: object): Promise<void> => {
    child.stdin.write(`${JSON.stringify(message)}\n`);
    if ((await answers.next()).done) throw new Error(`${command} ${flags.join(" ")} stopped.`);
  };
  await ask(texts);
  return { read: ask, close: () => child.stdin.end() };
}
