import { Clustering, confidenceOf, type PairModel } from "../../extraction/resolver/clustering.js";
import { bestOf } from "../../text/bestOf.js";
import { Folds } from "../folds.js";
import { type Example, type Training, trainPerceptron } from "./trainPerceptron.js";

export const FOLDS = new Folds(3);
const TEMPERATURES = [0.5, 0.7, 1, 1.2, 1.4, 1.7, 2, 2.4, 2.8, 4];

export interface HeldOut {
  /** By corpus, document and mention: its chain under a model that was not trained on that document. */
  readonly chains: string[][][];
  /** The one at which those links' confidences have the least squared error. */
  readonly temperature: number;
}

/** Each corpus is dealt into the folds by itself. */
export function crossValidate(corpora: readonly (readonly Example[])[], training: Training): HeldOut {
  const models = FOLDS.fitEach((isOutside) =>
    trainPerceptron(
      corpora.flatMap((examples) => examples.filter(isOutside)),
      training,
    ),
  );
  const errors = new Map(TEMPERATURES.map((temperature) => [temperature, 0]));
  const chains = corpora.map((examples) => examples.map((example, k) => replay(example, models[FOLDS.of(k)]!, errors)));
  return { chains, temperature: bestOf([...errors], ([, error]) => [-error])[0] };
}

function replay({ chunks, entities }: Example, model: PairModel, errors: Map<number, number>): string[] {
  const clustering = new Clustering(model);
  const mentions = chunks.flatMap((chunk) =>
    clustering.resolve(chunk, ({ own }, options) => {
      const { link } = options[0]!;
      const [ours, theirs] = [entities[own.profile.place], link && entities[link.candidate.other.profile.place]];
      if (ours === undefined || theirs === undefined) return;
      for (const [temperature, error] of errors)
        errors.set(temperature, error + (confidenceOf(options, temperature) - Number(ours === theirs)) ** 2);
    }),
  );
  return mentions.map(({ chain }) => String(chain));
}
