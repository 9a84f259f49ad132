import { Command, Option } from "commander";
import { type Pair, pairUp } from "../evaluation/corpus/pairUp.js";
import { readCorpus } from "../evaluation/corpus/readCorpus.js";
import { type CorpusDocument, emptyPrediction, labels } from "../evaluation/corpusDocument.js";
import { mistakeKinds } from "../evaluation/errors/mistake.js";
import { type Evaluation, formatEvaluation } from "../evaluation/formatEvaluation.js";
import { labelWarning } from "../evaluation/labelWarning.js";
import { type BootstrapOptions, pairedBootstrap } from "../evaluation/pairedBootstrap.js";
import { predictCorpus } from "../evaluation/predictCorpus.js";
import { type SchemeName, SCHEMES } from "../evaluation/schemes/schemes.js";
import { countDocument, reportOf } from "../evaluation/scoreCorpus.js";
import type { Tally } from "../evaluation/tally.js";
import type { ExtractorOptions } from "../extraction/extractor.js";
import { openExtractor } from "../extraction/openExtractor.js";
import { Ontology } from "../ontology/ontology.js";
import { readPacks } from "../ontology/packs/readPacks.js";
import { fileName } from "../text/readFile.js";
import { UserError } from "../text/userError.js";
import { evaluateLinking } from "./evaluateLinking.js";
import { withModelOptions } from "./modelOptions.js";
import { print } from "./print.js";
import { wholeNumber } from "./wholeNumber.js";

interface Options extends ExtractorOptions, BootstrapOptions {
  readonly predicted?: string;
  readonly compare?: string;
  readonly scheme: SchemeName;
  readonly acrossDocuments?: boolean;
  readonly singletons?: boolean;
  readonly errors?: boolean;
  readonly examples: number;
  readonly format: "text" | "json";
}

const MOST_WARNINGS = 5;

export function evaluateCommand(): Command {
  const command = new Command("evaluate")
    .description("score the model, or a file of predictions, against a labelled corpus")
    .argument("<gold>", "JSON Lines or CoNLL-2012 columns, gzipped or not")
    .addOption(
      new Option("--predicted <file>", "score this file, and do not run the model").conflicts([
        "model",
        "decoder",
        "resolver",
        "uncalibrated",
      ]),
    )
    .addOption(
      new Option("--scheme <scheme>", "how the corpus is labelled").choices(Object.keys(SCHEMES)).default("core"),
    )
    .addOption(
      new Option("--across-documents", "score linking, where the gold keys hold across documents").conflicts([
        "predicted",
        "scheme",
        "compare",
        "errors",
      ]),
    )
    .option("--singletons", "count chains of one mention in coreference scores")
    .option("--compare <file>", "test each F1 against these other predictions, by a paired bootstrap")
    .option("--samples <number>", "bootstrap samples", wholeNumber(100, 100_000), 1000)
    .option("--seed <number>", "the bootstrap's seed", wholeNumber(0, 2 ** 31 - 1), 1)
    .option("--errors", "count errors by kind, with examples")
    .option("--examples <number>", "examples of each kind of error", wholeNumber(0, 1_000_000), 2)
    .addOption(
      new Option("--format <format>", "text for people, json for programs").choices(["text", "json"]).default("text"),
    );
  return withModelOptions(command).action(evaluate);
}

async function evaluate(file: string, options: Options): Promise<void> {
  const { scheme, singletons = false } = options;
  const { mistakes } = SCHEMES[scheme];
  if (options.errors && !mistakes) {
    throw new UserError(
      "WRONG_SCHEME",
      `--errors needs whole chains, which --scheme ${scheme} lacks. Use core or heads.`,
    );
  }
  // Every file is checked before the model starts on what may be a long run.
  const gold = await readGold(file, scheme);
  if (options.acrossDocuments) return evaluateLinking(file, gold, options);
  const others = options.compare === undefined ? undefined : await readPairs(options.compare, gold);
  const pairs =
    options.predicted === undefined ? await runModel(gold, options) : await readPairs(options.predicted, gold);
  const ontology = new Ontology((await readPacks(options.pack ?? [])).map(({ definition }) => definition));
  const warning = scheme === "core" && labelWarning(pairs, ontology);
  if (warning) console.error(warning);

  const count = (all: readonly Pair[]): Tally[] => all.map((pair) => countDocument(pair, { ...options, ontology }));
  const tallies = count(pairs);
  const evaluation: Evaluation = {
    scheme,
    singletons,
    unanswered: unanswered(pairs).length,
    ...reportOf(tallies),
    comparison: others && pairedBootstrap(tallies, count(others), options),
    errors:
      options.errors && mistakes
        ? mistakeKinds(
            pairs.flatMap((pair) => mistakes(pair, ontology)),
            options.examples,
          )
        : undefined,
  };
  await print(options.format === "json" ? JSON.stringify(evaluation) : formatEvaluation(evaluation));
}

async function readGold(file: string, scheme: SchemeName): Promise<CorpusDocument[]> {
  const gold = await readCorpus(file);
  if (!gold.some((document) => labels(document, "mentions") || labels(document, "triggers"))) {
    throw new UserError("INVALID_FILE", `${fileName(file)} has no labels: no line has "mentions" or "triggers".`);
  }
  // A scheme refuses a document that does not fit it.
  for (const one of gold) countDocument({ gold: one, predicted: emptyPrediction(one, "") }, { scheme, nary: false });
  return gold;
}

async function readPairs(file: string, gold: readonly CorpusDocument[]): Promise<Pair[]> {
  const predicted = await readCorpus(file, gold);
  if (predicted.length === 0) {
    const example = JSON.stringify(gold[0]!.id);
    throw new UserError("INVALID_FILE", `${fileName(file)} has none of the gold file's ids, such as ${example}.`);
  }
  return warnOfUnanswered(fileName(file), pairUp(gold, predicted));
}

async function runModel(gold: readonly CorpusDocument[], options: Options): Promise<Pair[]> {
  const extractor = await openExtractor(options);
  const source = `Model ${extractor.info.version} on ${extractor.info.device}`;
  console.error(source);
  const predicted = await predictCorpus(extractor, gold, SCHEMES[options.scheme].wikidata).finally(() =>
    extractor.close(),
  );
  return warnOfUnanswered(source, pairUp(gold, predicted));
}

function unanswered(pairs: readonly Pair[]): CorpusDocument[] {
  return pairs.map(({ predicted }) => predicted).filter(({ error }) => error !== undefined);
}

function warnOfUnanswered(source: string, pairs: Pair[]): Pair[] {
  const empty = unanswered(pairs);
  if (empty.length > 0) console.error(`${source}: ${empty.length} of ${pairs.length} documents count as all missed.`);
  for (const { id, error } of empty.slice(0, MOST_WARNINGS)) console.error(`  ${JSON.stringify(id)}: ${error}`);
  return pairs;
}
