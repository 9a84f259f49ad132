import { afterAll, beforeAll } from "vitest";
import type { Extractor } from "../../src/extraction/extractor.js";
import { openExtractor } from "../../src/extraction/openExtractor.js";
import { KnowledgeBase } from "../../src/knowledge/knowledgeBase.js";
import { type TestStore, testStore } from "../store/testStore.js";

export const HALVORSEN =
  "Ingrid Halvorsen runs a shipyard in Bergen. She married Tomas Okafor in June 2019. The wedding took place in Lisbon.\n" +
  "Her company, Halvorsen Marine, later bought Nordkai from Baltic Holdings. The deal was worth $40 million.";
export const LIND = "Mara Lind was born in Turku in 1971. She founded Kelvara in 2004.";

let model: Extractor;
beforeAll(async () => void (model = await openExtractor({ device: "cpu" })));
afterAll(() => model.close());

export interface TestKnowledge extends TestStore {
  readonly knowledge: KnowledgeBase;
  /** The texts that the model was given, in order. */
  readonly readings: string[];
  /** Runs once, between the model's next reading and the write of its result. */
  readonly afterNextReading: (interlude: () => Promise<unknown>) => void;
}

/** The real model on the store of this run. */
export async function testKnowledge(): Promise<TestKnowledge> {
  const stored = await testStore();
  const readings: string[] = [];
  const interludes: (() => Promise<unknown>)[] = [];
  const watched: Extractor = {
    ...model,
    async extract(request) {
      readings.push(request.text);
      const graph = await model.extract(request);
      await interludes.shift()?.();
      return graph;
    },
  };
  const knowledge = new KnowledgeBase(stored.store, watched);
  return { ...stored, knowledge, readings, afterNextReading: (interlude) => void interludes.push(interlude) };
}
