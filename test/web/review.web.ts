import { expect, it } from "vitest";
import { newsroom } from "./newsroom.js";
import { texts } from "./workbench.js";

async function desk() {
  const room = await newsroom();
  const { page, ask, settled } = room;
  const actions = async () =>
    (await ask("{ corrections { nodes { action } } }")).corrections.nodes.map(({ action }) => action);
  async function press(key: string) {
    await settled();
    await page.keyboard.press(key);
  }
  /** The acquisitions of the shipyard's story, with their arguments by role. */
  async function acquisitions() {
    const query = `query ($id: ID!) { document(id: $id) { relations(filter: { type: "acquisition" }) { nodes { id status arguments { role name } } } } }`;
    const { nodes } = (await ask(query, { id: room.ids.Shipyard })).document.relations;
    return nodes.map(({ arguments: all, ...rest }) => ({
      ...rest,
      ...Object.fromEntries(all.map(({ role, name }) => [role, name])),
    }));
  }
  return { ...room, actions, press, acquisitions };
}

it("accepts, rejects, skips and undoes by keyboard", async () => {
  const { page, open, ask, heading, actions, press, field, link, button } = await desk();
  const { nodes, totalCount } = (
    await ask("{ relations(filter: { maxConfidence: 0.8 }) { totalCount nodes { id evidence { text } } } }")
  ).relations;
  async function expectAt(place: number, waiting: number) {
    await heading(`${waiting} relations waiting`).waitFor();
    await expect.poll(() => page.url()).toContain(place > 0 ? nodes[place].id : "review");
    await texts(page.locator(".passage [data-sentence]")).toEqual(nodes[place].evidence.map(({ text }) => text));
  }
  await open("review?below=0.8");
  await expectAt(0, totalCount);
  await press("a");
  await expectAt(1, totalCount - 1);
  await press("j");
  await press("j");
  await press("k");
  await expectAt(2, totalCount - 1);
  await press("r");
  await expectAt(3, totalCount - 2);
  await field("Type").focus();
  await press("Control+a");
  await page.locator("main").focus();
  await press("Control+a");
  expect(await actions()).toEqual(["ACCEPT_RELATION", "REJECT_RELATION"]);
  await press("u");
  await expectAt(2, totalCount - 1);
  expect(await actions()).toEqual(["ACCEPT_RELATION"]);

  await page.reload();
  await link("History").click();
  await button(/^Undo: Accept/).click();
  await page.getByText("No corrections yet").waitFor();
  expect(await actions()).toEqual([]);
});

it("goes on over the end of a page of the queue", async () => {
  const { page, open, ask, press } = await desk();
  const { nodes } = (await ask("{ relations { nodes { id } } }")).relations;
  await open(`review?below=1&at=${nodes[24].id}`);
  await press("a");
  await page.getByText(`25–${nodes.length - 1} of ${nodes.length - 1}`).waitFor();
  await press("j");
  await expect.poll(() => page.url()).toContain(nodes[26].id);
});

it("mends an argument and a status by keyboard, as one step to undo", async () => {
  const { page, open, ids, button, link, field, tabTo, press, actions, acquisitions } = await desk();
  const before = await acquisitions();
  await open(`read?document=${ids.Shipyard}&chosen=${before[0].id}`);
  await link("Review it").click();
  await button("Mend").waitFor();
  await press("m");
  await tabTo(field("Status"));
  await page.keyboard.type("Pl");
  await tabTo(field("Seller"));
  await page.keyboard.press("End");
  await tabTo(field("Seller: the words"));
  await page.keyboard.type("a rival");
  await page.keyboard.press("Enter");
  await texts(page.getByRole("alert")).toEqual([expect.stringContaining("does not have the words")]);
  await field("Seller: the words").fill("Baltic");
  await page.keyboard.press("Enter");
  await page.getByText(/^Mended acquisition/).waitFor();
  expect(await acquisitions()).toMatchObject([{ status: "PLANNED", seller: "Baltic", buyer: "Halvorsen Marine" }]);
  await press("u");
  await expect.poll(actions).toEqual([]);
  expect(await acquisitions()).toEqual(before);
});

it("swaps two roles or changes the type, and leaves nothing of a mend that is refused", async () => {
  const { page, open, button, field, actions, acquisitions } = await desk();
  const [{ id }] = await acquisitions();
  const dialog = page.getByRole("dialog");
  await open(`review?at=${id}`);
  await button("Mend").click();
  await field("Buyer").selectOption("None");
  await field("Seller").selectOption("Halvorsen Marine");
  await button("Save").click();
  await texts(page.getByRole("alert")).toEqual([expect.stringContaining("needs 1 in the role buyer")]);
  expect(await actions()).toEqual([]);
  await field("Buyer").selectOption("Baltic Holdings");
  await button("Save").click();
  await dialog.waitFor({ state: "detached" });
  expect(await acquisitions()).toMatchObject([
    { buyer: "Baltic Holdings", seller: "Halvorsen Marine", price: "$40 million" },
  ]);
  expect(await actions()).toEqual(["ADD_RELATION"]);
  await button("Undo", field("Messages")).click();
  await expect.poll(acquisitions).toMatchObject([{ id, buyer: "Halvorsen Marine" }]);

  await page.locator(".verdict[aria-busy=false]").getByRole("heading", { name: "Acquisition" }).waitFor();
  await button("Mend").click();
  await dialog.getByLabel("Type", { exact: true }).selectOption("Merger");
  await field("Party").selectOption("Nordkai");
  await button("Add another party").click();
  await field("Party 2").selectOption("Halvorsen Marine");
  await button("Save").click();
  await dialog.waitFor({ state: "detached" });
  expect(await acquisitions()).toEqual([]);
  await open("explore?type=merger");
  await texts(page.locator("tbody .badge")).toContain("Reviewed");
});

it("merges and splits entities, and undoes both", async () => {
  const { page, open, link, button, field, ask, entityId } = await desk();
  const count = async (name: string) =>
    (
      await ask("query ($name: String) { entities(filter: { name: $name }) { nodes { documentCount } } }", { name })
    ).entities.nodes.map(({ documentCount }) => documentCount);
  await open(`entity?id=${await entityId("Nordkai")}`);
  await link("Merge or split").click();
  await field("Other entities named").fill("kelv");
  await page.keyboard.press("Enter");
  await page.getByRole("checkbox", { name: /^Kelvara/ }).check();
  await button("Merge into Nordkai").click();
  await expect.poll(() => count("Nordkai")).toEqual([3]);
  await button("Undo").click();
  await expect.poll(() => count("Nordkai")).toEqual([2]);

  await field("Entity to correct").fill("mara");
  await page.getByRole("option", { name: /^Mara Lind/ }).click();
  await page.getByRole("checkbox", { name: /born in Turku/ }).check();
  await button("Split off 1").click();
  await expect.poll(() => count("Mara Lind")).toEqual([1, 1]);
  await page.getByText("It appears in one place only").waitFor();
  await button("Undo").click();
  await expect.poll(() => count("Mara Lind")).toEqual([2]);
});

it("keeps a mend that is begun while the server is away, and saves it once it is back", async () => {
  const { page, open, button, field, tolerate, acquisitions } = await desk();
  tolerate(/ERR_INTERNET_DISCONNECTED/);
  await open(`review?at=${(await acquisitions())[0].id}`);
  await button("Mend").click();
  await field("Seller").selectOption("None");
  await page.context().setOffline(true);
  await button("Save").click();
  await page.getByText("This may be out of date").first().waitFor();
  await page.context().setOffline(false);
  await button("Save").click();
  await page.getByText(/^Mended acquisition/).waitFor();
  expect((await acquisitions())[0]).not.toHaveProperty("seller");
  await page.getByText("This may be out of date").first().waitFor({ state: "detached" });
});

it("acts once on keys that are pressed during a verdict, and lets the user go elsewhere meanwhile", async () => {
  const { page, open, link, actions, press, hold, settled } = await desk();
  await open("review?below=1");
  const release = await hold("Reject");
  await press("r");
  for (const key of "rajr") await page.keyboard.press(key);
  await link("Explore").click();
  release();
  await page.getByText(/^Rejected /).waitFor();
  await settled();
  expect([await actions(), new URL(page.url()).hash]).toEqual([["REJECT_RELATION"], "#/explore"]);
});

it("undoes past an action that somebody else has undone, and offers no second acceptance", async () => {
  const { page, open, knowledge, store, actions, press, button, settled } = await desk();
  await open("review?below=1");
  await press("a");
  await page.getByText(/^Accepted /).waitFor();
  await press("r");
  await page.getByText(/^Rejected /).waitFor();
  await knowledge.corrector.undo((await store.find("correction", {}))[1].id);
  await press("u");
  await page.getByText(/^Undone: Rejected/).waitFor();
  await press("u");
  await expect.poll(actions).toEqual([]);

  const [{ id }] = await store.find("relation", {});
  await knowledge.corrector.acceptRelation(id);
  await open(`review?at=${id}`);
  await settled();
  expect([await button("Accept").count(), await button("Reject").count()]).toEqual([0, 1]);
});

it("pages the history from the newest, one page for two quick clicks", async () => {
  const { page, open, knowledge, entityId, button, hold } = await desk();
  const id = await entityId("Nordkai");
  for (let k = 1; k <= 52; k++) await knowledge.corrector.setEntityName(id, `Yard ${k}`, `Note ${k}`);
  const newest = page.locator("tbody .muted").first();
  await open("review?tab=history");
  await texts(newest).toEqual(["Note 52"]);
  const release = await hold("Corrections");
  await button("Next").click();
  await button("Next").click();
  release();
  await texts(newest).toEqual(["Note 27"]);
  await page.getByText("26–50 of 52").waitFor();
  await button("Previous").click();
  await texts(newest).toEqual(["Note 52"]);
});
