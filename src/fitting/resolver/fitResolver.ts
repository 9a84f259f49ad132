import type { PairModel } from "../../extraction/resolver/clustering.js";
import { type Embedding, EMBEDDINGS } from "../../extraction/resolver/embeddingFeatures.js";
import { FEATURE_VERSION, type FittedResolver } from "../../extraction/resolver/resolverFile.js";
import { embedder } from "../../extraction/resolver/wordSpace.js";
import { InputTable } from "../../model/inputTable.js";
import type { Model } from "../../model/model.js";
import { chainScores, type ChainScores, type Corpus } from "./chainScores.js";
import { corpusWords } from "./corpusWords.js";
import { crossValidate } from "./crossValidate.js";
import { examplesOf } from "./examplesOf.js";
import { fitWordSpace } from "./fitWordSpace.js";
import type { LabelledFile } from "./readCorpora.js";
import { recordDocument, type Recording } from "./recordDocument.js";
import { type Training, trainPerceptron } from "./trainPerceptron.js";

export interface FitOptions {
  /** The embedding features of the fitted models. */
  readonly embeddings: readonly Embedding[];
  /** Whether to cross-validate with no embedding feature, with each, and with all three as well. */
  readonly ablation: boolean;
}

/** One resolver's cross-validated scores on each corpus. */
export interface ScoreRow {
  readonly label: string;
  readonly scores: readonly ChainScores[];
}

const COSTS = { falseNew: 3, falseLink: 2.5, wrongLink: 2.5 };
/** The combined model starts from the linker's choices, and so takes smaller steps. */
const TRAINING: Readonly<Record<"features" | "combined", Omit<Training, "embeddings">>> = {
  features: { epochs: 3, step: 0.1, costs: COSTS },
  combined: { epochs: 3, step: 0.04, costs: COSTS },
};
const SPACE = { words: 3000, dimensions: 24, clusters: 48 };

/** Runs the model once over the files, and fits both mention-pair resolvers on what it found. */
export async function fitResolver(
  model: Model,
  files: readonly LabelledFile[],
  { embeddings, ablation }: FitOptions,
): Promise<{ fitted: FittedResolver; rows: ScoreRow[] }> {
  const table = ablation || embeddings.length > 0 ? await InputTable.open(model.folder.path) : undefined;
  const corpora: Corpus[] = [];
  for (const { foreign, documents } of files) {
    const recordings: Recording[] = [];
    for (const document of documents) recordings.push(await recordDocument(model, document));
    corpora.push({ foreign, recordings });
  }
  const words = table ? corpusWords(corpora.flatMap(({ recordings }) => recordings)).slice(0, SPACE.words) : [];
  const vectors = words.map((tokens) => table!.vectorOf(tokens));
  const space = vectors.length > 1 ? fitWordSpace(vectors, SPACE.dimensions, SPACE.clusters) : undefined;
  const embed = table && space && embedder(table, space);

  const rows: ScoreRow[] = [];
  const addRow = (label: string, chains: readonly string[][][]): void =>
    void rows.push({ label, scores: corpora.map((corpus, k) => chainScores(corpus, chains[k]!)) });
  addRow(
    "neural",
    corpora.map(({ recordings }) => recordings.map(({ mentions }) => mentions.map(({ entity }) => entity))),
  );

  const fit = (name: keyof typeof TRAINING): PairModel => {
    const examples = corpora.map((corpus) => examplesOf(corpus, name === "combined", embed));
    const validate = (used: readonly Embedding[]): number => {
      const { chains, temperature } = crossValidate(examples, { ...TRAINING[name], embeddings: used });
      addRow([name, ...used].join(" + "), chains);
      return temperature;
    };
    const temperature = validate(embeddings);
    const variants = ablation ? [[], ...EMBEDDINGS.map((one) => [one]), EMBEDDINGS] : [];
    for (const used of variants) if (used.join() !== embeddings.join()) validate(used);
    return { ...trainPerceptron(examples.flat(), { ...TRAINING[name], embeddings }), temperature };
  };
  const models = { features: fit("features"), combined: fit("combined") };
  return { fitted: { version: FEATURE_VERSION, ...models, space: embeddings.length > 0 ? space : undefined }, rows };
}
