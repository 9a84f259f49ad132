import { Command, Option } from "commander";
import { z } from "zod";
import { emptyPrediction, toCorpusDocument } from "../evaluation/corpusDocument.js";
import type { Extractor, ExtractorOptions } from "../extraction/extractor.js";
import { inOrder } from "../extraction/inOrder.js";
import { openExtractor } from "../extraction/openExtractor.js";
import { checkText, MAX_CHARACTERS } from "../text/checkText.js";
import { parseDocumentDate } from "../text/documentDate.js";
import { readText } from "../text/readFile.js";
import { readJsonLines } from "../text/readJsonLines.js";
import { UserError } from "../text/userError.js";
import { account } from "./account.js";
import { withModelOptions } from "./modelOptions.js";
import { print } from "./print.js";

interface Options extends ExtractorOptions {
  readonly format: "text" | "json" | "corpus";
  readonly date?: string;
  readonly wikidata?: boolean;
}

const corpusLine = z.object({
  id: z.union([z.string(), z.number()], { error: "expected a string or a number" }),
  text: z.string(),
  date: z.string().nullish(),
});

export function extractCommand(): Command {
  const formats = new Option(
    "--format <format>",
    "text for people, json for programs, corpus for JSON Lines in and out",
  );
  const command = new Command("extract")
    .description("print the relations and events of a text, without storing them")
    .argument("<file>", "a UTF-8 file, or - for standard input")
    .addOption(formats.choices(["text", "json", "corpus"]).default("text"))
    .option("--date <date>", 'the document\'s date, against which "last Monday" resolves', parseDocumentDate)
    .option("--wikidata", "read the 96 Wikidata properties too");
  return withModelOptions(command).action((file: string, options: Options) =>
    options.format === "corpus" ? extractCorpus(file, options) : extractText(file, options),
  );
}

async function extractText(file: string, options: Options): Promise<void> {
  const text = await readText(file, MAX_CHARACTERS);
  checkText(text);
  await withExtractor(options, async (extractor) => {
    const graph = await extractor.extract({ text, date: options.date, wikidata: options.wikidata });
    await print(options.format === "json" ? JSON.stringify(graph) : account(graph).trimEnd());
  });
}

/** A document that cannot be read keeps its line, with the cause in `error`, and the rest go on. */
async function extractCorpus(file: string, options: Options): Promise<void> {
  const lines = await readJsonLines(file, corpusLine);
  await withExtractor(options, async (extractor) => {
    // A lone document is read sooner by the lane that has all the threads.
    const bulk = lines.length > 1;
    const results = inOrder(lines, extractor.capacity, async ({ place, value }) => {
      const { id, text } = value;
      try {
        const date = value.date ? parseDocumentDate(value.date) : options.date;
        const graph = await extractor.extract({ text, date, wikidata: options.wikidata }, { bulk });
        return { prediction: toCorpusDocument(id, text, graph) };
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        return { prediction: emptyPrediction(value, error.message), failure: `${place}: ${error.message}` };
      }
    });
    for await (const { prediction, failure } of results) {
      if (failure) {
        console.error(failure);
        process.exitCode = 1;
      }
      await print(JSON.stringify(prediction));
    }
  });
}

async function withExtractor(options: ExtractorOptions, work: (extractor: Extractor) => Promise<void>): Promise<void> {
  const extractor = await openExtractor(options);
  try {
    console.error(`Model ${extractor.info.version} on ${extractor.info.device}`);
    await work(extractor);
  } finally {
    await extractor.close();
  }
}
