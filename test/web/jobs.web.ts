import { expect, it, onTestFinished } from "vitest";
import { testApi } from "../graphql/testApi.js";
import { news } from "../jobs/news.js";
import { working } from "../jobs/working.js";
import { texts, workbench } from "./workbench.js";

const rows = (count: number) => news(count).map(({ text }) => JSON.stringify({ text }));
const file = (lines: string[]) => ({ name: "news.jsonl", mimeType: "", buffer: Buffer.from(lines.join("\n")) });

it("cancels and retries a job, follows it live, and gives the causes of its failures", async () => {
  const api = await testApi();
  const { page, open, button, link, csv, field } = await workbench(api.url);
  const state = page.locator(".job [role=status]");
  // With the page's timers stopped, only the subscription can move the job on.
  await page.addInitScript(() => (window.setInterval = () => 0));
  await open("jobs");
  await page.locator("input[type=file]").setInputFiles(file([...rows(40), "{broken"]));
  await button("Store").click();
  await texts(state).toEqual(["Waiting"]);
  await texts(field("Failures").locator("li")).toEqual([expect.stringMatching(/news\.jsonl, line 41.*not JSON/)]);
  await button("Cancel").click();
  await texts(state).toEqual(["Cancelled"]);
  await button("Retry").click();
  await texts(state).toEqual(["Waiting"]);

  // The model is held at the last document, until the page has shown the job part of the way.
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  for (let k = 1; k <= 40; k++) api.afterNextReading(async () => k === 40 && held);
  working(api);
  onTestFinished(() => release());
  await expect.poll(async () => Number(await page.locator("progress").getAttribute("value"))).toBeGreaterThan(1);
  await texts(state).toEqual(["Running"]);
  release();
  await texts(state).toEqual(["Done, with failures"]);
  await page.getByText("41 of 41 documents · 40 new · 1 failed").waitFor();
  await button("Retry").click();
  await texts(page.getByRole("alert")).toEqual([expect.stringContaining("faults of the input")]);
  expect(await csv(page.locator(".job"))).toMatchObject([{ place: "news.jsonl, line 41", retryable: "false" }]);
  await link("Explore the facts").click();
  await field("Type").selectOption("Acquisition");
  await button("Acquisition").first().waitFor();
});

it("shows a job that another program starts, and removes it from the list", async () => {
  const api = working(await testApi());
  const { page, open, button } = await workbench(api.url);
  await open("jobs");
  await api.ask("mutation ($inputs: [IngestDocumentInput!]!) { ingestDocuments(inputs: $inputs) { job { id } } }", {
    inputs: news(2),
  });
  await button("Remove from the list").click();
  await page.getByText("No jobs yet").waitFor();
  expect(await api.store.count("document", {})).toBe(2);
});

it("keeps the list while the server is away, and takes up its refresh by itself", async () => {
  const api = await testApi();
  const { page, open, button, tolerate } = await workbench(api.url);
  tolerate(/ERR_INTERNET_DISCONNECTED/);
  await open("jobs");
  await page.context().setOffline(true);
  await button("Try again").waitFor();
  expect(await page.getByText("No jobs yet").count()).toBe(1);
  await page.context().setOffline(false);
  await page.getByRole("alert").waitFor({ state: "detached" });
});
