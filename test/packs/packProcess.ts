import { onTestFinished } from "vitest";
import { versionWith } from "../../src/extraction/decoders.js";
import type { Extractor } from "../../src/extraction/extractor.js";
import { startServer } from "../../src/http/startServer.js";
import { KnowledgeBase } from "../../src/knowledge/knowledgeBase.js";
import { adoptPacks } from "../../src/knowledge/packs/changePacks.js";
import { Ontology } from "../../src/ontology/ontology.js";
import { readPacks } from "../../src/ontology/packs/readPacks.js";
import type { Store } from "../../src/store/store.js";
import { readJsonLines } from "../exports/tables/testTables.js";
import { labelledWith } from "../extraction/labelled.js";
import type { Story } from "../knowledge/testCollection.js";
import { packFolder } from "./recalls.js";

export const STORIES = {
  first: [
    "[Elco|O1] {recalled|1} the [Brio|X2] in [May 2021|T3] at a cost of [$4 million|M4].",
    "1 Recall Company=O1 Product=X2 Time=T3 Cost=M4",
  ],
  again: ["[Elco|O1] {recalled|1} the [Brio|X2] in [Norway|G3].", "1 Recall Company=O1 Product=X2 Place=G3"],
  other: ["[Elco|O1] {recalled|1} the [Tundra|X2].", "1 Recall Company=O1 Product=X2"],
  kettles: ["[Brisk|O1] {recalled|1} [kettles|x2].", "1 Recall Company=O1 Product=X2"],
  toasters: ["[Brisk|O1] {recalled|1} [toasters|x2].", "1 Recall Company=O1 Product=X2"],
} satisfies Record<string, Story>;

export type StoryName = keyof typeof STORIES;

export function textOf(name: StoryName) {
  return STORIES[name][0].replace(/[[{]([^|]+)\|\w+[\]}]/g, "$1");
}

/** What a process that was started on a store with these packs has. Its readings are the stories' labels. */
export async function packProcess(store: Store, collection: string, ...definitions: object[]) {
  const packs = await readPacks(definitions.map(packFolder));
  const ontology = new Ontology(packs.map(({ definition }) => definition));
  const info = { version: versionWith("labels", { packs }), device: "cpu", packs: ontology.packs } as const;
  const interludes: (() => Promise<unknown>)[] = [];
  const extractor: Extractor = {
    info,
    capacity: 1,
    close: async () => {},
    async extract({ text }) {
      const [marked, ...lines] = STORIES[Object.keys(STORIES).find((name) => textOf(name as StoryName) === text)];
      await interludes.shift()?.();
      const known = ontology.eventTypes.has("Product.Recall") ? lines : [];
      return { ...labelledWith(ontology, marked, ...known), modelVersion: info.version };
    },
  };
  await adoptPacks(store, info);
  const knowledge = new KnowledgeBase(store, extractor);
  return {
    knowledge,
    extractor,
    duringNextReading: (interlude: () => Promise<unknown>) => void interludes.push(interlude),
    async ingest(...names: StoryName[]) {
      for (const name of names) await knowledge.ingest({ collection, externalId: name, text: textOf(name) });
    },
    async serve() {
      const { url, close } = await startServer(knowledge, { host: "127.0.0.1", port: 0 });
      onTestFinished(close);
      const { origin } = new URL(url);
      return {
        get: async (path: string) => (await fetch(origin + path)).text(),
        rows: (table: string) => readJsonLines(`${origin}/tables/${table}.jsonl`),
        async ask(query: string) {
          const headers = { "content-type": "application/json" };
          const response = await fetch(url, { method: "POST", headers, body: JSON.stringify({ query }) });
          const { data, errors } = await response.json();
          return errors?.[0].message ?? data;
        },
      };
    },
  };
}
