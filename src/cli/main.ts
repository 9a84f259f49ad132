import { createRequire } from "node:module";
import { Command } from "commander";
import { UserError } from "../text/userError.js";
import { dumpCommand } from "./dump.js";
import { encodeCommand } from "./encode.js";
import { evaluateCommand } from "./evaluate.js";
import { extractCommand } from "./extract.js";
import { fitCommand } from "./fit.js";
import { ingestCommand } from "./ingest.js";
import { keysCommand } from "./keys.js";
import { packCommand } from "./pack.js";
import { rdfCommand } from "./rdf.js";
import { reextractCommand } from "./reextract.js";
import { restoreCommand } from "./restore.js";
import { serveCommand } from "./serve.js";
import { workerCommand } from "./worker.js";

const { version, description } = createRequire(import.meta.url)("../../package.json") as Record<string, string>;
const program = new Command("throughline").description(description!).version(version!);
for (const command of [
  serveCommand(),
  workerCommand(),
  ingestCommand(),
  keysCommand(),
  extractCommand(),
  reextractCommand(),
  dumpCommand(),
  restoreCommand(),
  rdfCommand(),
  packCommand(),
  evaluateCommand(),
  fitCommand(),
])
  program.addCommand(command);
program.addCommand(encodeCommand(), { hidden: true });

// A failed write also rejects the `print` that made it.
process.stdout.on("error", () => {});

try {
  await program.parseAsync();
} catch (error) {
  const readerLeft = (error as NodeJS.ErrnoException).code === "EPIPE";
  if (error instanceof UserError) console.error(`throughline: ${error.message}`);
  else if (!readerLeft) throw error;
  if (!readerLeft) process.exitCode = 1;
}
