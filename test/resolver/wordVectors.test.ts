import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { addEmbeddingFeatures } from "../../src/extraction/resolver/embeddingFeatures.js";
import { dot, embedder, nearest, unit } from "../../src/extraction/resolver/wordSpace.js";
import { fitWordSpace, sphericalKMeans } from "../../src/fitting/resolver/fitWordSpace.js";
import { InputTable } from "../../src/model/inputTable.js";
import { temporaryFolder } from "../store/temporaryFolder.js";
import { folder, profiles } from "./marked.js";

const table = await InputTable.open(folder.path);
const idsOf = async (word: string) => (await folder.tokenizer.tokenize(word)).ids;

describe("the input table", () => {
  it("puts like words near each other", async () => {
    const [firm, company, wedding] = await Promise.all(
      ["corporation", "company", "wedding"].map(async (word) => unit(table.vectorOf(await idsOf(word)))),
    );
    expect(dot(firm, company)).toBeGreaterThan(dot(firm, wedding) + 0.2);
  });

  it("names a weights file that is cut short", async () => {
    const path = temporaryFolder();
    copyFileSync(join(folder.path, "encoder-cpu.onnx"), join(path, "encoder-cpu.onnx"));
    writeFileSync(join(path, "weights-1.bin"), "");
    await expect(InputTable.open(path)).rejects.toThrow("weights-1.bin is cut short");
  });
});

describe("the word space", () => {
  it("has the axis of most variance first", () => {
    const vectors = [-3, -1, 1, 3].flatMap((x) => [-0.1, 0.1].map((y) => Float32Array.of(y, x, 20)));
    const { axes } = fitWordSpace(vectors, 1, 2);
    expect(axes).toHaveLength(1);
    expect(Math.abs(axes[0][1])).toBeCloseTo(1);
  });

  it("clusters by direction, from a poor start too", () => {
    const points = [0, 0.1, 0.2, 0.3, 2, 2.1].map((angle) => Float32Array.of(Math.cos(angle), Math.sin(angle)));
    const centroids = sphericalKMeans(points, 2);
    expect(points.map((point) => nearest(centroids, point))).toEqual([0, 0, 0, 0, 1, 1]);
    expect(Math.atan2(centroids[1][1], centroids[1][0])).toBeCloseTo(2.05);
  });

  it("gives a pair its clusters, its antecedent's vector and four cosines", async () => {
    const axes = [0, 1, 2].map((axis) => Array.from({ length: table.size }, (_, k) => Number(k % 3 === axis)));
    const embed = embedder(table, {
      mean: axes[0].map(() => 0),
      axes,
      centroids: [
        [1, 0, 0],
        [-1, 0, 0],
      ],
    });
    const [other, own] = (await profiles("[A firm|o1] grew. [The firm|o1] failed.")).map((profile) => ({
      profile,
      head: embed(profile.headTokens),
      governor: embed(profile.governorTokens),
    }));
    const valuesOf = (embedding) => {
      const values: number[] = [];
      addEmbeddingFeatures({ add: (_, value) => values.push(value) }, [embedding], own, other);
      return values;
    };
    expect(valuesOf("cluster")).toEqual([1, 1]);
    expect(valuesOf("vector")).toEqual(Array.from(other.head.reduced));
    const [heads, governors, ...crossed] = valuesOf("cosines");
    expect(heads).toBeCloseTo(1);
    expect(governors).toBeCloseTo(dot(embed(await idsOf("grew")).reduced, embed(await idsOf("failed")).reduced));
    expect(crossed).toHaveLength(2);
  });
});
