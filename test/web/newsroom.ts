import { testApi } from "../graphql/testApi.js";
import { example, workbench } from "./workbench.js";

const STORIES = {
  Shipyard: [example("shipyard"), "2021-03-01"],
  Takeover: [example("takeover"), "2024-05-06"],
  Trial: [example("trial"), "2023-03-15"],
  Nordkai: ["Halvorsen Marine bought Nordkai for $45 million. Nordkai was founded by Mara Lind in 2004.", "2021-04-01"],
  Lind: ["Mara Lind was born in Turku in 1971. Lind founded Kelvara in 2010.", "2022-01-10"],
};

/** A server with a few stored stories, and a tab on it. */
export async function newsroom(options?: Parameters<typeof workbench>[1]) {
  const api = await testApi();
  const ids: Record<string, string> = {};
  for (const [title, [text, date]] of Object.entries(STORIES)) ids[title] = await api.ingest(text, { title, date });
  const entityId = async (name: string): Promise<string> =>
    (await api.ask("query ($name: String) { entities(filter: { name: $name }) { nodes { id } } }", { name })).entities
      .nodes[0].id;
  return { ...api, ids, entityId, ...(await workbench(api.url, options)) };
}
