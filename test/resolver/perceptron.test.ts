import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Clustering } from "../../src/extraction/resolver/clustering.js";
import { FEATURE_SLOTS } from "../../src/extraction/resolver/featureHash.js";
import { resolverFile, FEATURE_VERSION } from "../../src/extraction/resolver/resolverFile.js";
import { trainPerceptron } from "../../src/fitting/resolver/trainPerceptron.js";
import { example } from "./marked.js";

const TRAINING = { embeddings: [], epochs: 8, step: 0.1, costs: { falseNew: 1, falseLink: 1, wrongLink: 1 } };
const lessons = await Promise.all(
  [
    "[Ana Reis|P1] joined [Elco|O2]. [She|p1] liked [it|o2]. [Hugo Voss|P3] met [Reis|P1].",
    "[Nordkai|O1] hired [Greta Lind|P2]. [It|o1] paid [her|p2]. [Lind|P2] left for [Brisk|O3].",
    "[Nils Kaya|P1] met [Olga Novak|P2]. [Kaya|P1] owns [Tamsa|O3], and [Novak|P2] runs [it|o3].",
  ].map(example),
);

function chainsOf(model, { chunks }) {
  const clustering = new Clustering(model);
  return chunks.flatMap((chunk) => clustering.resolve(chunk)).map(({ chain }) => chain);
}

describe("the perceptron", () => {
  const model = trainPerceptron(lessons, TRAINING);

  it("learns links that hold for names it has not seen", async () => {
    const text = await example("[Irene Costa|P1] founded [Velko|O2]. [Jonas Weber|P3] bought [it|o2] from [Costa|P1].");
    expect(chainsOf(trainPerceptron(lessons, { ...TRAINING, epochs: 0 }), text)).toEqual([0, 1, 2, 3, 4]);
    expect(chainsOf(model, text)).toEqual([0, 1, 2, 1, 0]);
  });

  it("keeps a right link ahead by the cost of missing it", async () => {
    const lesson = await example("[A man|p1] came. [The guest|p1] sat.");
    const marginAt = (falseNew: number) => {
      const trained = trainPerceptron([lesson], { ...TRAINING, epochs: 50, costs: { ...TRAINING.costs, falseNew } });
      const scores: number[] = [];
      new Clustering(trained).resolve(lesson.chunks[0], (_, options) =>
        scores.push(...options.map(({ score }) => score)),
      );
      return scores[1] - scores[2];
    };
    expect(marginAt(1)).toBeLessThan(8);
    expect(marginAt(10)).toBeGreaterThan(9);
  });

  it("learns nothing from mentions without a label", () => {
    const untrained = trainPerceptron([], TRAINING).weights;
    const unlabelled = lessons.map((lesson) => ({ ...lesson, entities: [] }));
    expect(trainPerceptron(unlabelled, TRAINING).weights.findIndex((weight, k) => weight !== untrained[k])).toBe(-1);
  });

  it("comes back from its file", () => {
    const stored = resolverFile.encode({ version: FEATURE_VERSION, combined: model, features: model });
    const { weights } = resolverFile.parse(JSON.parse(JSON.stringify(stored))).features;
    expect(weights.findIndex((weight, k) => Math.abs(weight - model.weights[k]) > 0.001)).toBe(-1);
    const broken = { ...stored, features: { ...stored.features, weights: `${FEATURE_SLOTS} 1` } };
    expect(() => resolverFile.parse(broken)).toThrow("a gap and a weight");
    expect(() => resolverFile.parse({ ...stored, version: 0 })).toThrow("fit resolver");
  });
});

describe("whatever the weights, clustering", () => {
  const modelOf = (seed: number) => ({
    embeddings: [],
    temperature: 1,
    // Mostly positive, so that links are eager.
    weights: new Float32Array(FEATURE_SLOTS).map((_, k) => 0.3 + (((k + 1) * seed) % 101) / 50 - 1),
  });
  const holds = async (marked: string, check: (chains: number[]) => void) => {
    const text = await example(marked);
    const property = fc.property(fc.integer({ min: 1, max: 100 }), (seed) => void check(chainsOf(modelOf(seed), text)));
    fc.assert(property, { seed: 1, numRuns: 12 });
  };

  it("keeps namesakes apart, across a seam too", () =>
    holds("[Ana Reis|P1] left. ¶[She|p2] came, and [Reis|P2] sat. [Hugo Reis|P3] spoke.", (chains) =>
      expect(chains[3]).not.toBe(chains[0]),
    ));

  it("lets no shared surname carry one person into another's chain", () =>
    holds("[Ana Reis|P1] left. ¶[Hugo Reis|P2] came, and [Reis|P2] sat.", (chains) =>
      expect(chains[1]).not.toBe(chains[0]),
    ));

  it("keeps different dates and sums apart", () =>
    holds("In [2019|T1] [it|o2] paid [$4 million|M3], and in [2020|T4] [$9 million|M5].", (chains) => {
      expect(chains[3]).not.toBe(chains[0]);
      expect(chains[4]).not.toBe(chains[2]);
    }));

  it("keeps the entries of a list apart", () =>
    holds("[Elco Marine|O1]\n[Brisk Marine|O2]\n[Nordkai|O3]\n[Tamsa|O4]\n[Velko|O5]\n[Orlan|O6]", (chains) =>
      expect(new Set(chains).size).toBe(6),
    ));
});
