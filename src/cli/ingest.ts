import { Command, Option } from "commander";
import { type Format, FORMATS } from "../formats/format.js";
import type { DateOrder, Role } from "../formats/readItem.js";
import type { Progress } from "../jobs/ingest/ingestion.js";
import type { JobClient } from "../jobs/ingest/jobClient.js";
import type { Waiting } from "../jobs/ingest/serverClient.js";
import { mustSharePacks } from "../knowledge/packs/packMismatch.js";
import { JOB_OUTCOMES } from "../store/jobRecords.js";
import { parseDocumentDate } from "../text/documentDate.js";
import { UserError } from "../text/userError.js";
import { type KnowledgeOptions, withKnowledge, withKnowledgeOptions } from "./knowledgeOptions.js";
import { print } from "./print.js";
import { stopSignal } from "./stopSignal.js";
import { withQueue } from "./withQueue.js";

type Options = KnowledgeOptions &
  Partial<Record<`${Role}Column`, string>> & {
    readonly url?: string;
    readonly collection: string;
    readonly format?: Format;
    readonly encoding?: string;
    readonly dateOrder?: DateOrder;
    readonly date?: string;
    readonly wikidata?: boolean;
    readonly lazy?: boolean;
    readonly worker: boolean;
  };

const ROLES: readonly Role[] = ["text", "id", "title", "url", "date"];
/** Open jobs: enough for this process's own worker, or for many others. */
const [OWN_WINDOW, SHARED_WINDOW] = [3, 16];

export function ingestCommand(): Command {
  const command = new Command("ingest")
    .description("read files and folders into a store or a running server; run again, it skips what is done")
    .argument(
      "<path...>",
      "text, Markdown, HTML, PDF, DOCX, JSON Lines or CSV, gzipped or not; a folder; - for standard input",
    )
    .addOption(
      new Option("--url <url>", "send to this server, with the key in THROUGHLINE_API_KEY").conflicts([
        "data",
        "model",
        "device",
        "pack",
        "worker",
      ]),
    )
    .option("--collection <name>", "the collection to fill", "default")
    .addOption(
      new Option("--format <format>", "where the name does not tell it (standard input: text)").choices(FORMATS),
    );
  for (const role of ROLES)
    command.option(
      `--${role}-column <name>`,
      `the column or key with the ${role}${role === "text" ? "" : '; "" for none'}`,
    );
  command
    .addOption(new Option("--date-order <order>", "how to read a date such as 01/02/2024").choices(["dmy", "mdy"]))
    .option("--encoding <name>", "of files that are not UTF-8, such as windows-1252")
    .option("--date <date>", "the date of documents that state none", parseDocumentDate)
    .option("--wikidata", "read the 96 Wikidata properties too")
    .option("--lazy", "store the documents unread")
    .option("--no-worker", "leave the reading to `throughline worker` and `serve` processes");
  return withKnowledgeOptions(command).action(ingest);
}

async function ingest(paths: string[], options: Options): Promise<void> {
  // Loaded here, so that the other commands start without the parsers.
  const [{ findFiles }, { readFiles }, { Ingestion }, { IngestProgress }, { checkEncoding }, { checkCollection }] =
    await Promise.all([
      import("../jobs/ingest/findFiles.js"),
      import("../jobs/ingest/readFiles.js"),
      import("../jobs/ingest/ingestion.js"),
      import("./ingestProgress.js"),
      import("../formats/decodeText.js"),
      import("../knowledge/acceptDocument.js"),
    ]);
  checkCollection(options.collection);
  if (options.encoding !== undefined) checkEncoding(options.encoding);
  const { files, skipped } = await findFiles(paths);
  const others = `${skipped} ${skipped === 1 ? "file" : "files"} of other formats`;
  if (files.length === 0)
    throw new UserError(
      "NO_FILES",
      `There is nothing to read in ${paths.join(", ")}${skipped ? `, but for ${others}` : ""}.`,
    );
  if (skipped > 0) console.error(`Passing over ${others}.`);

  const columns = Object.fromEntries(
    ROLES.flatMap((role) => (options[`${role}Column`] === undefined ? [] : [[role, options[`${role}Column`]]])),
  );
  const { collection, format, encoding, dateOrder } = options;
  const bar = new IngestProgress(
    files.some(({ size }) => size === null) ? null : files.reduce((sum, { size }) => sum + size!, 0),
  );

  const stop = new AbortController();
  await withClient(options, { signal: stop.signal, say: (line) => bar.say(line) }, async (client, window) => {
    void stopSignal().then(() => stop.abort());
    const ingestion = new Ingestion(client, {
      ...{ collection, window, signal: stop.signal },
      onFailure: (place, message) => bar.say(`${place}: ${message}`),
      onProgress: (progress) => bar.update(progress),
    });
    const result = await ingestion
      .run(readFiles(files, { format, encoding, dateOrder, columns }, options))
      .finally(() => {
        bar.clear();
        if (paths.includes("-")) process.stdin.destroy();
      });
    await print(`${summary(result)}${stop.signal.aborted ? ". Stopped: run it again to go on." : ""}`);
    if (stop.signal.aborted || result.failed > 0) process.exitCode = stop.signal.aborted ? 130 : 1;
  });
}

async function withClient(
  options: Options,
  waiting: Waiting,
  work: (client: JobClient, window: number) => Promise<void>,
): Promise<void> {
  if (options.url !== undefined) {
    const { serverClient } = await import("../jobs/ingest/serverClient.js");
    return work(serverClient(options.url, process.env.THROUGHLINE_API_KEY || undefined, waiting), SHARED_WINDOW);
  }
  const [{ Jobs }, { storeClient }] = await Promise.all([
    import("../jobs/jobs.js"),
    import("../jobs/ingest/jobClient.js"),
  ]);
  return withKnowledge(options, async (knowledge) => {
    const { store, model } = knowledge;
    if (options.worker) await mustSharePacks(store, model);
    await withQueue(knowledge, options, (queue) => {
      console.error(`Into ${store.description} (${queue.description}; model ${model.version} on ${model.device})`);
      const alone = options.worker && !process.env.REDIS_URL;
      return work(
        storeClient(store, new Jobs(store, { onQueued: () => queue.wake() })),
        alone ? OWN_WINDOW : SHARED_WINDOW,
      );
    });
  });
}

function summary(result: Progress): string {
  const counts = JOB_OUTCOMES.filter((outcome) => result[outcome] > 0).map(
    (outcome) => `${result[outcome]} ${outcome}`,
  );
  return `Documents: ${counts.join(", ") || "none"}`;
}
