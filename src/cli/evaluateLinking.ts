import { type CorpusDocument, labels } from "../evaluation/corpusDocument.js";
import { formatLinking } from "../evaluation/linking/formatLinking.js";
import { linkCorpus, type ReadDocument } from "../evaluation/linking/linkCorpus.js";
import { scoreLinking } from "../evaluation/linking/scoreLinking.js";
import type { Extractor, ExtractorOptions } from "../extraction/extractor.js";
import { openExtractor } from "../extraction/openExtractor.js";
import { Ontology } from "../ontology/ontology.js";
import { fileName } from "../text/readFile.js";
import { UserError } from "../text/userError.js";
import { print } from "./print.js";

interface Options extends ExtractorOptions {
  readonly singletons?: boolean;
  readonly format: "text" | "json";
}

/** `evaluate --across-documents`. */
export async function evaluateLinking(file: string, gold: readonly CorpusDocument[], options: Options): Promise<void> {
  if (!shareKeys(gold)) {
    throw new UserError(
      "INVALID_FILE",
      `No two documents of ${fileName(file)} share an "entity" or "event" key, so it labels no links across documents.`,
    );
  }
  const extractor = await openExtractor(options);
  console.error(`Model ${extractor.info.version} on ${extractor.info.device}`);
  const read = await readAll(extractor, gold).finally(() => extractor.close());
  const report = scoreLinking(await linkCorpus(read, new Ontology(extractor.info.packs)), options.singletons);
  await print(options.format === "json" ? JSON.stringify(report) : formatLinking(report));
}

function shareKeys(gold: readonly CorpusDocument[]): boolean {
  const keys = gold.flatMap((document) => [
    ...new Set(document.mentions.map(({ entity }) => `entity ${entity}`)),
    ...new Set(labels(document, "triggers.event") ? document.triggers.map(({ event }) => `event ${event}`) : []),
  ]);
  return new Set(keys).size < keys.length;
}

async function readAll(extractor: Extractor, documents: readonly CorpusDocument[]): Promise<ReadDocument[]> {
  const read: ReadDocument[] = [];
  for (const gold of documents) {
    try {
      read.push({ gold, graph: await extractor.extract({ text: gold.text, date: gold.date }) });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      console.error(`${JSON.stringify(gold.id)} is left out: ${error.message}`);
    }
  }
  return read;
}
