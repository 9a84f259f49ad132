import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { newDocument, story } from "./graphs.js";
import { cypher, disposable, testStore } from "./testStore.js";

const manual = readFileSync("docs/stores.md", "utf8");

it.runIf(disposable)(
  "answers the manual's Cypher, and holds only the labels and types that the manual names",
  async () => {
    const { archive, collection } = await testStore();
    await archive.put(newDocument(collection, "a"), story().text, story().graph);

    const examples = [...manual.matchAll(/```cypher\n(.*?)```/gs)].map(([, query = ""]) => query);
    expect(await Promise.all(examples.map((query) => cypher(query)))).toEqual([
      [{ spouse: "Tomas Okafor", other: "Zoë Halvorsen", date: "2019-06" }],
      [{ acquired: "Nordkai", dollars: 40_000_000, status: "PLANNED", source: "a" }],
      [{ type: "marriage", name: "Zoë Halvorsen", words: "She", sentence: "She married Tomas Okafor in June 2019." }],
      [{ buyer: "Tomas Okafor", acquired: "Nordkai", amount: 40_000_000, status: "PLANNED", documents: 1 }],
      [{ way: ["Zoë Halvorsen", "marriage", "Tomas Okafor", "acquisition", "Nordkai"] }],
      story()
        .graph.sentences.slice(0, 3)
        .map(({ text }) => ({ sentence: text })),
    ]);

    const used = await cypher(
      "MATCH (n)-[r]-() UNWIND labels(n) + type(r) + keys(n) + keys(r) AS name RETURN DISTINCT name",
    );
    const undocumented = used.map(({ name }) => String(name)).filter((name) => !manual.includes(`\`${name}\``));
    expect(undocumented.filter((name) => !/(Key|Words)$/.test(name))).toEqual([]);
  },
);
