import { expect, it } from "vitest";
import { revokeKey } from "../../src/access/keyFile.js";
import { eventually, keyedApi } from "../access/keyedApi.js";
import { working } from "../jobs/working.js";
import { HALVORSEN, LIND } from "../knowledge/testKnowledge.js";
import { texts, workbench } from "./workbench.js";

async function guarded() {
  const api = await keyedApi();
  const tab = await workbench(api.url);
  tab.tolerate(/status of 401/);
  await api.knowledge.ingest({ collection: "news", title: "Shipyard", text: HALVORSEN });
  await api.knowledge.ingest({ collection: "secret", title: "Lind", text: LIND });
  async function signIn(secret: string) {
    await tab.field("API key").waitFor();
    await tab.page.keyboard.insertText(secret);
    await tab.page.keyboard.press("Enter");
  }
  return { ...api, api, ...tab, signIn };
}

it("asks for a key, keeps it for the tab alone, and asks again once it is revoked", async () => {
  const { page, open, key, signIn, heading, link, button, file, keyring } = await guarded();
  const { secret } = await key("ana", { write: true });
  const addresses: string[] = [];
  page.on("request", (request) => addresses.push(request.url()));
  await open("explore?type=marriage");
  await signIn("tl_wrong");
  await texts(page.getByRole("alert")).toEqual(["That key is unknown or has been revoked."]);
  await signIn(` ${secret} `);
  await heading("1 fact").waitFor();
  await page.reload();
  await heading("1 fact").waitFor();
  expect(JSON.stringify([addresses, page.url(), await page.context().storageState()])).not.toContain(secret);

  await button("Sign out").click();
  await heading("This server needs an API key").waitFor();
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  await signIn(secret);
  await link("Shipyard").waitFor();
  await revokeKey(file, "ana");
  await eventually(() => expect(keyring.grantOf(secret)).toBeUndefined());
  await link("Shipyard").click();
  await texts(page.getByRole("alert")).toEqual(["That key is unknown or has been revoked."]);
});

it("offers a read-only key nothing that it cannot do", async () => {
  const { page, open, key, signIn, link, button, settled, knowledge, store } = await guarded();
  await knowledge.ingest({ collection: "news", title: "Lazy", text: "Elco bought Kelvara." }, { lazy: true });
  await open("read?example=shipyard");
  await signIn((await key("reader")).secret);
  await page.getByText("Your key is read-only").waitFor();
  await link("Lazy").click();
  await page.getByText("has not been read yet").waitFor();
  await texts(page.locator(".text p")).toEqual(["Elco bought Kelvara."]);
  for (const view of ["Read", "Jobs", "Review"]) {
    await link(view).click();
    await settled();
    expect(await button(/^(Read the text|Choose files|Store.*|Accept|Reject|Mend)$/).count(), view).toBe(0);
  }
  await open("review?below=1");
  await page.keyboard.press("a");
  await page.keyboard.press("j");
  await expect.poll(() => page.url()).toContain("at=");
  expect(await store.count("correction", {})).toBe(0);
});

it("keeps a limited key to its collections, for uploads and live progress too", async () => {
  const { page, open, key, signIn, link, button, field, store, api } = await guarded();
  await page.addInitScript(() => (window.setInterval = () => 0));
  await open("read?collection=secret");
  await signIn((await key("desk", { write: true, collections: ["news", "drafts"] })).secret);
  await link("Clear the filters").click();
  await texts(page.locator("tbody a")).toEqual(["Shipyard"]);
  await texts(field("Collection").locator("option")).toEqual(["All collections", "news", "drafts"]);
  const file = { name: "lind.txt", mimeType: "text/plain", buffer: Buffer.from(LIND) };
  await page.locator("input[type=file]").setInputFiles(file);
  await button("Founding").waitFor();
  await link("Jobs").click();
  await button("Store files…").waitFor();
  await page.locator("input[type=file]").setInputFiles(file);
  await field("Into the collection").selectOption("drafts");
  await button("Store").click();
  await button("Cancel").waitFor();
  working(api);
  await page.getByText("1 of 1 document · 1 new").waitFor();
  expect(await store.count("document", { collection: "drafts" })).toBe(1);
});
