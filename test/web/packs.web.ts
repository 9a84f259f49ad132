import { expect, it } from "vitest";
import { dropPack } from "../../src/knowledge/packs/changePacks.js";
import { labelledWith } from "../extraction/labelled.js";
import { testApi } from "../graphql/testApi.js";
import { packProcess } from "../packs/packProcess.js";
import { ontologyOf, recalls } from "../packs/recalls.js";
import { newDocument } from "../store/graphs.js";
import { texts, workbench } from "./workbench.js";

const MARKED = "[Elco|O1] {repurchased|1} the [Brio|O2].";

/** One word states a pack's event and a built-in one. It is labelled, as no model can be relied on to read it so. */
async function withRecall() {
  const api = await testApi();
  const { extractor } = await packProcess(api.store, api.collection, recalls());
  const lines = ["1 Transfer-Ownership Buyer=O1 Artifact=O2", "1 Recall =2 Company=O1 Product=O2"];
  const graph = { ...labelledWith(ontologyOf(recalls()), MARKED, ...lines), modelVersion: extractor.info.version };
  const document = newDocument(api.collection, "recall");
  await api.archive.put(document, graph.sentences[0].text, graph);
  return { ...api, ...(await workbench(api.url)), id: document.id };
}

it("reaches both events of a trigger that a pack shares with a built-in type", async () => {
  const { page, open, id } = await withRecall();
  await open(`read?document=${id}`);
  const trigger = page.locator(".text .trigger");
  expect(await trigger.getAttribute("title")).toBe("Event: Transfer ownership\nEvent: Recall");
  for (const roles of [["buyer", "acquired"], ["company", "product"], []]) {
    await trigger.click();
    await texts(page.locator(".tag.role")).toEqual(roles);
  }
});

it("finds what a dropped pack left, and gives its type to no other relation", async () => {
  const { page, open, store, field, button, heading } = await withRecall();
  await dropPack(store, "recalls");
  await open("explore");
  await field("Type").selectOption("Recall (retired)");
  await heading("1 fact").waitFor();
  for (const [type, offered] of [
    ["recall", 1],
    ["acquisition", 0],
  ]) {
    await open(`review?below=1&type=${type}`);
    await button("Mend").click();
    await field("Status").waitFor();
    expect(await page.locator("dialog option[value=recall]").count()).toBe(offered);
  }
});
