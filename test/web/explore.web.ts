import { expect, it } from "vitest";
import { testApi } from "../graphql/testApi.js";
import { newDocument, story } from "../store/graphs.js";
import { newsroom } from "./newsroom.js";
import { texts, workbench } from "./workbench.js";

it("narrows the facts by each filter, and keeps each step in the address", async () => {
  const { page, open, field, heading, link, button, ask, settled } = await newsroom();
  let before = Infinity;
  /** The page counts what the API counts, and the step took something away. */
  async function expectOnly(filter: object) {
    const { facts } = await ask("query ($filter: FactFilter) { facts(filter: $filter) { totalCount } }", { filter });
    expect(facts.totalCount).toBeLessThan(before);
    await heading(new RegExp(`^${facts.totalCount} facts?$`)).waitFor();
    await settled();
    before = facts.totalCount;
  }
  await open("explore");
  await expectOnly({});
  await field("Status").selectOption("Asserted");
  await expectOnly({ status: "ASSERTED" });
  await field("Confidence").selectOption("70% or more");
  await expectOnly({ status: "ASSERTED", minConfidence: 0.7 });
  await field("Cross-sentence only").check();
  await expectOnly({ status: "ASSERTED", minConfidence: 0.7, crossSentence: true });
  await field("From").fill("2019");
  await field("To").fill("2019-12");
  await page.keyboard.press("Enter");
  await texts(page.locator(".opener")).toEqual(["Marriage"]);
  await open(page.url());
  await texts(page.locator(".opener")).toEqual(["Marriage"]);
  expect([await field("To").inputValue(), await field("Cross-sentence only").isChecked()]).toEqual(["2019-12", true]);

  await link("Clear the filters").click();
  await field("Type").selectOption("Founding");
  await field("Entity").fill("mara li");
  await page.getByRole("option", { name: /^Mara Lind/ }).waitFor();
  await settled();
  await page.keyboard.press("Enter");
  await button("Remove Mara Lind").waitFor();
  await heading("2 facts").waitFor();
  await field("Words in the evidence").fill("kelvara");
  await page.keyboard.press("Enter");
  await heading("1 fact").waitFor();
  await page.goBack();
  await heading("2 facts").waitFor();
  expect(await field("Words in the evidence").inputValue()).toBe("");
  await page.goForward();
  await heading("1 fact").waitFor();
});

it("charts events over time, and looks closer at a bar", async () => {
  const { page, open, link, heading } = await newsroom();
  await open("explore?kind=events&type=Life.Marry");
  await texts(page.locator(".plot .period")).toEqual(["2009", "2019"]);
  await link("1 event in 2019").click();
  await heading("By month").waitFor();
  await link("1 event in Jun 2019").click();
  await page.getByText("exact enough to chart").waitFor();
  await texts(page.locator("tbody dd")).toContain("Lisbon");
});

it("opens a row's evidence, which leads to the document with that relation chosen", async () => {
  const { page, open, link, button, heading, entityId, tabTo } = await newsroom();
  await open(`explore?type=acquisition&entity=${await entityId("Nordkai")}`);
  await tabTo(button("Acquisition"));
  await page.keyboard.press("Enter");
  await texts(page.locator(".note")).toEqual([
    expect.stringMatching(/disagree on the price.*\$4[05] million.*\$4[05] million/),
  ]);
  await open(page.url());
  expect(await page.locator(".passage").count()).toBe(2);
  await link("Open in “Shipyard”").click();
  await heading("Shipyard").waitFor();
  await texts(page.locator(".chosen .cover")).toEqual(["Acquisition"]);
  await texts(page.locator(".on-way")).toContain("$40 million");
  await page.goBack();
  await link("Open in “Nordkai”").waitFor();
});

it("pages a long list, downloads all of it, and keeps to the chosen collection", async () => {
  const { url, archive } = await testApi();
  const { page, open, button, field, csv, heading } = await workbench(url);
  const { text, graph } = story("Ada Alder");
  for (let k = 0; k < 1005; k++) await archive.put(newDocument("many", `text ${k}`), text, k === 0 ? graph : null);
  await archive.put(newDocument("few", "one"), story("Bea Birch").text, story("Bea Birch").graph);
  await open("read");
  await field("Collection").selectOption("many");
  await page.getByText("1–20 of 1,005").waitFor();
  const firstPage = await page.locator("tbody a").allTextContents();
  await button("Next").click();
  await page.getByText("21–40 of 1,005").waitFor();
  expect(new Set((await csv()).map(({ id }) => id)).size).toBe(1005);
  await button("Previous").click();
  await texts(page.locator("tbody a")).toEqual(firstPage);
  await page.getByRole("link", { name: "Entities" }).click();
  await heading("Entities").waitFor();
  await texts(page.locator("tbody a")).toContain("Ada Alder");
  await texts(page.locator("tbody a")).not.toContain("Bea Birch");
});

it("explains an empty store, a bad filter and a server that is away", async () => {
  const { url } = await testApi();
  const { page, open, button, link, tolerate } = await workbench(url);
  const empties = {
    read: "Nothing is stored yet",
    explore: "No facts yet",
    entities: "No entities yet",
    review: "Nothing is waiting",
    jobs: "No jobs yet",
  };
  for (const [view, words] of Object.entries(empties)) {
    await open(view);
    await page.getByText(words).waitFor();
  }
  await open("explore?from=soon");
  await texts(page.getByRole("alert")).toEqual([expect.stringContaining("“From” must be a year, month or day")]);

  tolerate(/ERR_INTERNET_DISCONNECTED/);
  await page.context().setOffline(true);
  await link("Entities").click();
  await page.getByText("The server does not answer").waitFor();
  await page.context().setOffline(false);
  await button("Try again").click();
  await page.getByText("No entities yet").waitFor();
});

it("says what is wrong with an address, and leads back to the whole list", async () => {
  const { page, open, link, field, settled, tolerate } = await workbench((await testApi()).url);
  tolerate(/status of 400/);
  const faults = {
    "explore?confidence=high": 'There is no such choice as "high".',
    "explore?confidence=80": "The confidence is 80, and must be from 0 to 1.",
    "review?tab=history&after=old": "This address leads to a page that the list does not have.",
    "jobs?state=late": 'There is no such choice as "late".',
    "review?type=gone": 'Unknown relation type "gone".',
  };
  for (const [view, words] of Object.entries(faults)) {
    await open(view);
    await texts(page.getByRole("alert").locator("p")).toEqual([words]);
    await link("Clear the filters").click();
    await page.getByRole("alert").waitFor({ state: "detached" });
    await settled();
  }
  const shown = field("Type").locator("option:checked");
  await texts(shown).toEqual(["Any type"]);
  await page.goBack();
  await texts(shown).toEqual(["gone"]);
});
