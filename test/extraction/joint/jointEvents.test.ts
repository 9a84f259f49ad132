import { beforeAll, describe, expect, it } from "vitest";
import { type Decoders, openDecoders } from "../../../src/extraction/decoders.js";
import { extractDocument } from "../../../src/extraction/extractDocument.js";
import { FACTOR_KINDS } from "../../../src/extraction/joint/factors.js";
import { JointModel } from "../../../src/extraction/joint/jointModel.js";
import { Model } from "../../../src/model/model.js";
import { DEFAULT_MODEL } from "../../../src/model/modelFolder.js";
import { filler } from "../filler.js";

let model: Model;
let bundled: Decoders;
beforeAll(async () => {
  model = await Model.open(DEFAULT_MODEL, "cpu");
  bundled = await openDecoders(model.folder);
});

/** The words of each event of a type. */
async function eventsIn(text: string, type: string, decoders = bundled) {
  const graph = await extractDocument(model, { text }, decoders);
  return graph.events
    .filter((event) => event.type === type)
    .map(({ key }) => graph.eventMentions.filter(({ event }) => event === key).map((mention) => mention.text));
}

describe("joint inference on the bundled model", () => {
  const apart = (first: string, last: string) => `${first}\n\n${filler(22)}\n\n${last}`;

  it("links an event across chunks by its participants", async () => {
    const text = apart(
      "Ingrid Halvorsen married Tomas Okonkwo in June 2019.",
      "The wedding of Ingrid Halvorsen and Tomas Okonkwo took place in Lisbon.",
    );
    expect(await eventsIn(text, "Life.Marry")).toEqual([["married", "wedding"]]);
  });

  it("keeps apart one person's events of different dates", async () => {
    const text = apart("Police arrested Pavel Drozd in 2011.", "Drozd was arrested in 2019.");
    expect(await eventsIn(text, "Justice.Arrest-Jail")).toEqual([["arrested"], ["arrested"]]);
  });

  it("pools no two defendants, however strongly the weights call for a link", async () => {
    const weights = { "model antecedent": 40 };
    const joint = new JointModel({ leastCandidate: 0.2, leastOdds: 1, factors: [...FACTOR_KINDS], weights });
    const events = (second: string) =>
      eventsIn(`Pavel Drozd was convicted in 2011. ${second} was convicted in 2019.`, "Justice.Convict", { joint });
    expect(await events("Drozd")).toHaveLength(1);
    expect(await events("Maria Quinn")).toHaveLength(2);
  });
});
