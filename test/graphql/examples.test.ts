import { describe, expect, it } from "vitest";
import { HALVORSEN } from "../knowledge/testKnowledge.js";
import { disposable } from "../store/testStore.js";
import * as examples from "./examples.generated.js";
import { testApi } from "./testApi.js";

// These write to the default collection, which on a user's Neo4j may hold their documents.
describe.runIf(disposable)("the examples", () => {
  it("take a text in and give its cross-sentence marriage back", async () => {
    const { ask } = await testApi();
    expect(
      await ask(
        `mutation { ingestDocument(input: {externalId: "a", text: ${JSON.stringify(HALVORSEN)}}) { document { id } userErrors { code message } } }`,
      ),
    ).toEqual({ ingestDocument: { document: { id: expect.any(String) }, userErrors: [] } });

    expect(
      await ask(`{ relations(first: 10, filter: {type: "marriage", crossSentence: true}) {
        nodes { type status confidence arguments { role name via } evidence { index text } } } }`),
    ).toMatchObject({
      relations: {
        nodes: [
          {
            type: "marriage",
            status: "ASSERTED",
            arguments: expect.arrayContaining([
              { role: "spouse", name: "Ingrid Halvorsen", via: "ENTITY_COREFERENCE" },
              { role: "spouse", name: "Tomas Okafor", via: "LOCAL" },
              { role: "place", name: "Lisbon", via: "EVENT_COREFERENCE" },
            ]),
            evidence: expect.arrayContaining([{ index: 2, text: "The wedding took place in Lisbon." }]),
          },
        ],
      },
    });
  });

  it("on the query page all work", async () => {
    const { ask, knowledge, store } = await testApi();
    expect((await ask(examples.IngestDocument)).ingestDocument).toMatchObject({ outcome: "CREATED", userErrors: [] });

    const { relations } = await ask(examples.CrossSentenceRelationsDocument);
    const fillers = relations.nodes.flatMap((relation) => relation.arguments);
    expect(fillers.map(({ date }) => date?.iso)).toContain("2019-06");
    expect(fillers.map(({ money }) => money)).toContainEqual({ amount: 40_000_000, currency: "USD" });

    const [ingrid] = (await ask(examples.PersonDocument)).entityChains.nodes;
    expect(ingrid?.mentions.nodes.map(({ text }) => text)).toContain("She");
    expect(ingrid?.events.nodes.map(({ type }) => type)).toContain("Life.Marry");

    expect((await ask(examples.ExtractDocument)).extract.relations.nodes.map(({ type }) => type)).toContain("birth");

    const { server, ontology } = await ask(examples.AboutDocument);
    expect(server).toEqual({ modelVersion: knowledge.model.version, device: "CPU", store: store.description });
    expect(ontology.eventTypes).toHaveLength(40);
    expect(ontology.relationTypes.find(({ name }) => name === "marriage")?.roles).toContainEqual({
      name: "spouse",
      required: true,
    });
  });
});
