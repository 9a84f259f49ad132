import { acceptDocument } from "../../src/knowledge/acceptDocument.js";
import type { Entry } from "../../src/knowledge/archive.js";
import { Corrector } from "../../src/knowledge/corrections/corrector.js";
import { documentId } from "../../src/store/ids.js";
import { loadAll } from "../../src/store/loadAll.js";
import type { Kind } from "../../src/store/records.js";
import type { StoreReader } from "../../src/store/store.js";
import { labelled } from "../extraction/labelled.js";
import { testStore } from "../store/testStore.js";

/** A marked text and its lines, as `labelled` takes them. */
export type Story = readonly [marked: string, ...lines: string[]];

export function entryOf(
  collection: string,
  externalId: string,
  [marked, ...lines]: Story,
  date: string | null = null,
): Entry {
  const text = marked.replace(/[[{]([^|]+)\|\w+[\]}]/g, "$1");
  return {
    ...acceptDocument({ collection, externalId, text, date }),
    graph: { ...labelled(marked, ...lines), modelVersion: "labels" },
  };
}

export async function everything<K extends Kind>(store: StoreReader, kind: K, filter: object) {
  return loadAll(
    store,
    kind,
    (await store.find(kind, filter as never)).map(({ id }) => id),
  );
}

/** A collection on the store of this run, filled from labelled texts so that linking is tested apart from any model. */
export async function testCollection() {
  const test = await testStore();
  const { store, archive, collection } = test;
  const all = <K extends Kind>(kind: K, filter: object = {}) => everything(store, kind, { collection, ...filter });
  let told = 0;

  /** Each with the external ids of its documents: `Ana Reis: 1 3`. */
  async function entities(filter: object = {}) {
    const described = (await all("entity", filter)).map(async ({ id, name }) => {
      const documents = await all("document", { entityId: id });
      return `${name}: ${documents
        .map(({ externalId }) => externalId)
        .sort()
        .join(" ")}`;
    });
    return (await Promise.all(described)).sort();
  }

  /** Such as `2× PLANNED acquisition(buyer: Elco, acquired: Nordkai)`. */
  async function pooled(kind: "fact" | "eventGroup", filter: object = {}) {
    const names = new Map((await all("entity")).map(({ id, name }) => [id, name]));
    const described = (await all(kind, filter)).map(({ type, status, ended, documentCount, arguments: given }) => {
      const fillers = given.map(({ role, name, entityId }) => `${role}: ${name ?? names.get(entityId)}`).join(", ");
      return [`${documentCount}×`, status !== "ASSERTED" && status, ended && "ended", `${type}(${fillers})`]
        .filter(Boolean)
        .join(" ");
    });
    return described.sort();
  }

  return {
    ...test,
    corrector: new Corrector(store),
    all,
    entities,
    facts: (filter?: object) => pooled("fact", filter),
    events: (filter?: object) => pooled("eventGroup", filter),
    idOf: (externalId: string) => documentId(collection, externalId),
    entity: async (name: string) => (await all("entity")).find((entity) => entity.name === name)!,
    put: (externalId: string, story: Story, date?: string) =>
      archive.putAll([entryOf(collection, externalId, story, date)]),
    /** Stores the stories one by one, as the documents 1, 2, and so on. */
    async tell(...stories: (Story | string)[]) {
      for (const story of stories) {
        await archive.putAll([entryOf(collection, String(++told), typeof story === "string" ? [story] : story)]);
      }
    },
  };
}
