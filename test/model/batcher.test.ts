import { describe, expect, it } from "vitest";
import { Batcher } from "../../src/model/batcher.js";

// As onnxruntime words it.
const NO_MEMORY = new Error("Status Message: Failed to allocate memory for requested buffer of size 402653184");

/** Doubles numbers, each of which is its own size. */
function doubler(budget: number, fault: (batch: number[]) => Error | false = () => false) {
  const batches: number[][] = [];
  const runBatch = async (batch: number[]) => {
    batches.push(batch);
    const error = fault(batch);
    if (error) throw error;
    return batch.map((input) => 2 * input);
  };
  const batcher = new Batcher(runBatch, (input) => input, budget);
  return { batches, batcher, runAll: (inputs: number[]) => Promise.all(inputs.map((input) => batcher.run(input))) };
}

describe("batches", () => {
  it("hold the oldest input and its like, within the budget after padding", async () => {
    const { batches, runAll } = doubler(100);
    expect(await runAll([10, 50, 12, 500, 45, 9])).toEqual([20, 100, 24, 1000, 90, 18]);
    expect(batches).toEqual([[10, 9, 12], [50, 45], [500]]);
  });

  it("are single inputs in turn where there is no budget", async () => {
    const { batches, runAll } = doubler(0);
    await runAll([3, 1, 3]);
    expect(batches).toEqual([[3], [1], [3]]);
  });

  it("are halved when memory runs out, stay so, and grow again later", async () => {
    let room = 2;
    const { batches, runAll } = doubler(80, (batch) => batch.length > room && NO_MEMORY);
    const sizesOfNext = async () => {
      batches.length = 0;
      expect(await runAll(Array(8).fill(10))).toEqual(Array(8).fill(20));
      return batches.map(({ length }) => length);
    };
    expect(await sizesOfNext()).toEqual([8, 4, 2, 2, 4, 2, 2]);
    expect(await sizesOfNext()).toEqual([2, 2, 2, 2]);
    room = 8;
    for (let round = 0; round < 200; round++) await sizesOfNext();
    expect(await sizesOfNext()).toEqual([8]);
  });

  it("fail only the input at fault, and do not shrink for it", async () => {
    const { batches, batcher, runAll } = doubler(100, (batch) => batch.includes(13) && new Error("unlucky"));
    const results = await Promise.allSettled([11, 12, 13, 14].map((input) => batcher.run(input)));
    expect(results).toMatchObject([{ value: 22 }, { value: 24 }, { reason: { message: "unlucky" } }, { value: 28 }]);
    await runAll([25, 25, 25, 25]);
    expect(batches.at(-1)).toHaveLength(4);
  });

  it("fail an input that does not fit even alone", async () => {
    await expect(doubler(100, () => NO_MEMORY).runAll([10, 10])).rejects.toBe(NO_MEMORY);
  });
});
