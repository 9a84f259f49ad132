import { describe, expect, it } from "vitest";
import { chunkLabeller } from "../../../src/fitting/joint/labelChunks.js";
import { Model } from "../../../src/model/model.js";
import { DEFAULT_MODEL } from "../../../src/model/modelFolder.js";
import { labelled, WEDDING } from "../../evaluation/labelled.js";
import { filler } from "../../extraction/filler.js";

const model = await Model.open(DEFAULT_MODEL, "cpu");
const STORY = labelled(
  "Ana Reis {married|Life.Marry e1} Bo Lind in June 2019. The {wedding|Life.Marry e1} of Reis and Lind was in Lisbon.",
);
const LONG = labelled(`${filler(24)}\n\nCy Holt {resigned|Personnel.End-Position e1} on Monday.`);

/** Of the first of six documents, whose fold has only the last beside it. */
async function storyChunks(longAt: number) {
  const documents = [STORY, ...Array.from({ length: 5 }, (_, k) => (k + 1 === longAt ? LONG : labelled(WEDDING)))];
  return (await chunkLabeller(model, documents)(0.2))[0]!;
}

describe("the chunks that a joint fit learns from", () => {
  it("add a spread-out reading's far link, with both its ends labelled as one event", async () => {
    const [plain, distant, ...others] = await storyChunks(5);
    expect(plain.candidates.map(({ word }) => word)).toEqual(["married", "wedding"]);
    expect(others).toEqual([]);

    const { candidates, labels } = distant;
    const wedding = candidates.findIndex(({ word }) => word === "wedding");
    const link = candidates[wedding].antecedents.find(({ index }) => candidates[index].word === "married");
    expect(link.far).toBe(true);
    expect(labels[wedding]).toEqual({ ...labels[link.index], anaphoric: true });
  });

  it("take no text from another fold", async () => {
    expect(await storyChunks(1)).toHaveLength(1);
  });
});
