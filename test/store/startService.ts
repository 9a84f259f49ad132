import { spawn } from "node:child_process";
import { once } from "node:events";

export interface Service {
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Starts a program, and waits until it prints `ready`. It does not outlive this process. */
export async function startService(
  command: readonly string[],
  ready: RegExp,
  env: NodeJS.ProcessEnv = {},
  remedy = "",
): Promise<Service & { log(): string }> {
  const child = spawn(command[0], command.slice(1), {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const exited = once(child, "exit");
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  let log = "";
  await new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (chunk) => ready.test((log += String(chunk))) && resolve());
    const fail = (cause: unknown) =>
      reject(new Error(`${log}\n${command.join(" ")} did not start. ${remedy}`, { cause }));
    exited.then(fail, fail);
  });
  return {
    log: () => log,
    async stop(signal = "SIGKILL") {
      process.off("exit", kill);
      child.kill(signal);
      await exited;
    },
  };
}

export const NEO4J_PASSWORD = "throughline";

export function startNeo4j(folder: string, port: number, env: NodeJS.ProcessEnv = {}): Promise<Service> {
  const command = ["bash", "scripts/neo4j/start", folder, String(port)];
  return startService(command, /Started\./, { NEO4J_PASSWORD, ...env }, "It needs Java 17 and Maven.");
}
