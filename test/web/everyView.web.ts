import axe from "axe-core";
import { expect, it } from "vitest";
import { keyedApi, post } from "../access/keyedApi.js";
import { news } from "../jobs/news.js";
import { newsroom } from "./newsroom.js";
import { type Workbench, workbench } from "./workbench.js";

/** A store with something for each view, and the address of each. */
async function everyView(options?: Parameters<typeof newsroom>[0]) {
  const room = await newsroom(options);
  const { ask, ids, collection } = room;
  const inputs = [...news(2), { text: " " }].map((input) => ({ ...input, collection }));
  const { job } = (
    await ask("mutation ($inputs: [IngestDocumentInput!]!) { ingestDocuments(inputs: $inputs) { job { id } } }", {
      inputs,
    })
  ).ingestDocuments;
  const [relation] = (
    await ask(`{ relations(filter: { type: "acquisition", text: "Baltic" }) { nodes { id fact { id } } } }`)
  ).relations.nodes;
  await ask("mutation ($id: ID!) { acceptRelation(id: $id) { userErrors { code } } }", relation);
  const id = await room.entityId("Mara Lind");
  const views = [
    ...["read", "read?example=trial&labels=on&list=entities", `read?document=${ids.Shipyard}&chosen=${relation.id}`],
    ...[`explore?type=acquisition&open=${relation.fact.id}`, "explore?kind=events", "entities"],
    ...["facts", "timeline", "documents", "neighbourhood"].map((tab) => `entity?id=${id}&tab=${tab}`),
    ...["review", `review?tab=entities&entity=${id}`, "review?tab=history", `jobs?open=${job.id}`],
  ];
  return { ...room, views };
}

async function expectAccessible({ page, settled }: Workbench, name: string) {
  await settled();
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    // Preloading would fetch the stylesheet from a script.
    const { violations } = await window.axe.run({ preload: false, rules: { "target-size": { enabled: true } } });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  });
  expect.soft(faults, name).toEqual([]);
  const overflow = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("dialog")].some((box) => box.scrollWidth > box.clientWidth),
  );
  expect.soft(overflow, `${name} scrolls sideways`).toBe(false);
}

it.for([
  ["light", 1280],
  ["dark", 1280],
  ["light", 390],
  ["dark", 390],
] as const)("passes axe and does not scroll sideways, in %s at %i pixels", async ([colorScheme, width]) => {
  const options = { colorScheme, viewport: { width, height: 800 } };
  const tab = await everyView(options);
  for (const view of [...tab.views, "explore?from=soon", "entities?name=nobody"]) {
    await tab.open(view);
    await expectAccessible(tab, view);
  }
  for (const [view, opener] of [
    ["review", "Mend"],
    ["explore", "Show query"],
    ["read?example=trial", "Store…"],
    ["review", "Accept"],
  ]) {
    await tab.open(view);
    await tab.button(opener).click();
    await expectAccessible(tab, opener);
  }
  await tab.open("explore");
  await tab.field("Entity").fill("ma");
  await expectAccessible(tab, "the list of entities");

  const prompt = await workbench((await keyedApi()).url, options);
  prompt.tolerate(/status of 401/);
  await prompt.open("read");
  await expectAccessible(prompt, "the key prompt");
});

it("gives each view a CSV file, and queries that run as they are shown", async () => {
  const { page, url, views, open, button, csv } = await everyView();
  for (const view of views) {
    await open(view);
    expect((await csv()).length, view).toBeGreaterThan(0);
    const opener = button("Show query").first();
    await opener.click();
    await page.getByRole("dialog").waitFor();
    const shown = await page.locator("dialog textarea").evaluateAll((boxes) => boxes.map(({ value }) => value));
    expect(shown.length, view).toBeGreaterThan(1);
    for (let k = 0; k < shown.length; k += 2) {
      const { data, errors } = await post(url, undefined, shown[k], JSON.parse(shown[k + 1]));
      expect([errors, Object.values(data).includes(null)], view).toEqual([undefined, false]);
    }
    await page.keyboard.press("Escape");
    await expect.poll(() => opener.evaluate((element) => element === document.activeElement)).toBe(true);
  }
});
