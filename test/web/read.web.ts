import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { testApi } from "../graphql/testApi.js";
import { working } from "../jobs/working.js";
import { LIND } from "../knowledge/testKnowledge.js";
import { example, texts, workbench } from "./workbench.js";

async function reading() {
  const api = await testApi();
  return { ...api, api, ...(await workbench(api.url)) };
}

/** Each arrow by the words at its two ends, found from where it is drawn. */
function arrows(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const marks = [...document.querySelectorAll(".on-way")];
    const at = (line: SVGPathElement, length: number) => {
      const { x, y } = line.getPointAtLength(length).matrixTransform(line.getScreenCTM()!);
      const touched = marks.find((mark) => {
        const { left, right, top, bottom } = mark.getBoundingClientRect();
        return x >= left && x <= right && y >= top - 21 && y <= bottom + 1;
      });
      return touched?.textContent;
    };
    return [...document.querySelectorAll<SVGPathElement>(".arrow .line")]
      .map((line) => `${at(line, 0)} > ${at(line, line.getTotalLength())}`)
      .sort();
  });
}

const MARRIAGE = [
  "She > Ingrid Halvorsen",
  "married > June 2019",
  "married > She",
  "married > Tomas Okafor",
  "married > wedding",
  "wedding > Lisbon",
];

it("marks an example, lights a chain, and draws a relation across its sentences at any width", async () => {
  const { page, open, link, button, store } = await reading();
  await open("");
  await link(/^A shipyard in Bergen/).click();
  await texts(page.locator(".text p")).toEqual(example("shipyard").split("\n"));
  await texts(page.locator(".text .trigger")).toEqual(["married", "wedding", "bought", "deal"]);
  await texts(page.locator(".text [data-type=GPE]")).toEqual(["Bergen", "Lisbon"]);
  await page.locator(".text").getByText("She", { exact: true }).hover();
  await texts(page.locator(".lit")).toEqual(["Ingrid Halvorsen", "She", "Her"]);

  await button("Marriage").click();
  await expect.poll(() => arrows(page)).toEqual(MARRIAGE);
  await texts(page.locator(".tag.role")).toEqual(expect.arrayContaining(["spouse", "spouse", "date", "place"]));
  const colours = await page
    .locator("[data-sentence]")
    .evaluateAll((all) => all.map((one) => getComputedStyle(one).color));
  expect(colours.map((colour) => colour === colours[0])).toEqual([true, true, true, false, false]);
  await page.setViewportSize({ width: 390, height: 800 });
  await expect.poll(() => arrows(page)).toEqual(MARRIAGE);
  await open(page.url());
  await expect.poll(() => arrows(page)).toEqual(MARRIAGE);

  await page.keyboard.press("Escape");
  await expect.poll(() => arrows(page)).toEqual([]);
  await page.locator(".text").getByText("deal").click();
  await expect.poll(() => arrows(page)).toContain("deal > $40 million");
  expect(await store.count("document", {})).toBe(0);
});

it("reads a pasted text by keyboard, keeps it through Back and a reload, and stores it only when asked", async () => {
  const { page, open, button, field, heading, tabTo, store, readings, csv } = await reading();
  await open("read");
  await field("Written on").fill("2020-05-01");
  await tabTo(field("Text to read"));
  await page.keyboard.insertText("Mara Lind lives in Turku. She founded Kelvara last year.");
  await tabTo(button("Read the text"));
  await page.keyboard.press("Enter");
  await tabTo(button("Founding"));
  await page.keyboard.press("Enter");
  await expect.poll(() => arrows(page)).toContain("She > Mara Lind");
  expect(await csv()).toContainEqual(
    expect.objectContaining({ type: "founding", role_founder: "Mara Lind", role_date_iso: "2019" }),
  );
  const address = page.url();
  expect(address).not.toContain("Lind");

  await page.goBack();
  expect(await field("Text to read").inputValue()).toContain("Kelvara");
  await page.goForward();
  await button("Founding").waitFor();
  expect(readings.length).toBe(1);
  await page.reload();
  await tabTo(button(/^Entities/));
  await page.keyboard.press("Enter");
  await tabTo(button("Mara Lind"));
  await texts(page.locator(".lit")).toEqual(["Mara Lind", "She"]);
  expect(await store.count("document", {})).toBe(0);

  await button("Store…").click();
  await field("Title").fill("Kelvara");
  await field("Into the collection").fill("firms");
  await page.keyboard.press("Enter");
  await heading("Kelvara").waitFor();
  expect(await store.count("document", { collection: "firms", dateFrom: "2020-05-01" })).toBe(1);
  await open(page.url());
  await heading("Kelvara").waitFor();
  await open(address);
  await page.getByText("That text was never stored").waitFor();
});

it("tries one dropped file of any format, and makes a job of several", async () => {
  const { page, open, button, field, heading, api, store } = await reading();
  working(api);
  async function drop(files: Record<string, Buffer>) {
    await open("read");
    const dataTransfer = await page.evaluateHandle(
      (given) => {
        const transfer = new DataTransfer();
        for (const [name, bytes] of given) transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      Object.entries(files).map(([name, bytes]) => [name, [...bytes]] as const),
    );
    await page.dispatchEvent("main", "drop", { dataTransfer });
  }
  await drop({ "lind.txt": Buffer.from(`\uFEFF${LIND}\r\n`, "utf16le") });
  await heading("lind.txt").waitFor();
  await texts(page.locator(".text p")).toEqual([LIND]);
  await drop({ "story.docx": readFileSync("test/formats/fixtures/story.docx") });
  await page.locator(".text .mention").first().waitFor();
  await drop({ "scan.pdf": readFileSync("test/formats/fixtures/scan.pdf") });
  await texts(page.getByRole("alert")).toEqual([expect.stringMatching(/^scan\.pdf: .*text/)]);
  await drop({ "a.txt": Buffer.from(LIND), "b.md": Buffer.from("# News\n\nElco bought Kelvara.") });
  await heading("Store the documents of 2 files").waitFor();
  expect([await store.count("document", {}), await store.count("job", {})]).toEqual([0, 0]);
  await button("Store").click();
  await page.getByText("2 of 2 documents · 2 new").waitFor();

  await drop({ "odd.csv": Buffer.from("who,what,date\nAna,Ana Reis left Elco.,03/04/2020\n") });
  await texts(page.locator("dialog .note")).toEqual([expect.stringMatching(/Choose the text column\.$/)]);
  await field("Text column").fill("what");
  await field("Date order").selectOption("Day first");
  await button("Store").click();
  await page.getByText("1 of 1 document · 1 new").waitFor();
  expect(await store.count("document", { dateFrom: "2020-04-03", dateTo: "2020-04-03" })).toBe(1);
});

it("puts marks on the right words after emoji, and shows markup and formulas as text", async () => {
  const { page, open, button, link, heading, ingest, ask, csv, settled } = await reading();
  const markup = `<img src=x onerror="alert(1)"><script>alert(2)</script>`;
  const text = `🎉🎉 Mara Lind 👩‍👩‍👧 was born in Turku. 𝒳 ${markup} was on the wall.\nIn 2004 🚀 she founded Kelvara.`;
  const id = await ingest(text, { title: `=1+1;@x ${markup}`, url: "javascript:alert(3)" });
  const lind = (await ask(`{ entities(filter: { name: "Lind" }) { nodes { id } } }`)).entities.nodes[0].id;
  await ask("mutation ($id: ID!, $name: String) { setEntityName(id: $id, name: $name) { userErrors { code } } }", {
    id: lind,
    name: `-2 ${markup}`,
  });

  await open(`read?document=${id}`);
  await texts(page.locator(".text p")).toEqual(text.split("\n"));
  await texts(page.locator(".text .trigger")).toEqual(["born", "founded"]);
  await texts(page.locator(".text .mention")).toEqual(expect.arrayContaining(["Turku", "2004", "she", "Kelvara"]));
  await button("Founding").click();
  await expect.poll(() => arrows(page)).toContain("founded > Kelvara");
  expect(await link("original").count()).toBe(0);

  await open("read");
  expect((await csv())[0].title).toBe(`'=1+1;'@x ${markup}`);
  await open("explore?type=founding");
  await button("Founding").click();
  await texts(page.locator(".passage .on-way")).toEqual(expect.arrayContaining(["founded", "Kelvara"]));
  expect((await csv())[0].role_founder).toBe(`'-2 ${markup}`);
  await link(`-2 ${markup}`).click();
  await heading(`-2 ${markup}`).waitFor();
  for (const tab of ["Documents", "Neighbourhood", "Merge or split", "History"]) {
    await link(tab).click();
    await settled();
    await page.getByText(markup).first().waitFor();
    expect(await page.locator("#app :is(img, script)").count()).toBe(0);
  }
});

it("shows all of a text that is longer than a page of the API, tried or stored", async () => {
  const { page, open, button, field, ingest } = await reading();
  const text = `${"It rained. ".repeat(1010)}\n${LIND}`;
  await open("read");
  await field("Text to read").fill(text);
  await button("Read the text").click();
  await button("Founding").click();
  await expect.poll(() => arrows(page)).toContain("She > Mara Lind");
  expect(await page.locator("[data-sentence]").count()).toBe(1012);

  await open(`read?document=${await ingest(text)}`);
  await button("Founding").click();
  const top = async () => (await page.locator(".trigger.on-way").boundingBox())!.y;
  await expect.poll(async () => (await top()) > 0 && (await top()) < 800).toBe(true);

  await open("read");
  await field("Text to read").fill("It rained. ".repeat(14_000));
  await button("Read the text").click();
  await page.getByText("has to be stored before it is shown").waitFor();
});

it("says why a text or a document cannot be shown", async () => {
  const { page, open, button, field } = await reading();
  await open("read");
  await field("Text to read").fill(
    "Der Hund lief gestern über die Straße, und die Katze sah ihm lange dabei zu. ".repeat(4),
  );
  await button("Read the text").click();
  await texts(page.getByRole("alert")).toEqual([expect.stringContaining("German")]);
  await open("read?document=nothing");
  await page.getByText("This document is not here").waitFor();
  await open("constructor");
  await page.getByText("This address leads nowhere").waitFor();
});
