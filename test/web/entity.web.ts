import { expect, it } from "vitest";
import { newsroom } from "./newsroom.js";
import { texts } from "./workbench.js";

it("finds an entity, and shows its aliases, facts, timeline and documents", async () => {
  const { page, open, field, link, heading, button } = await newsroom();
  await open("entities");
  await field("Name").fill("lin");
  await page.keyboard.press("Enter");
  await texts(page.locator("tbody a")).toEqual(["Mara Lind"]);
  await link("Mara Lind").click();
  await heading("Mara Lind").waitFor();
  await texts(field("Aliases").locator("li")).toEqual(["Lind"]);
  await texts(page.locator(".opener")).toEqual(expect.arrayContaining(["Birth", "Founding"]));

  await link("Timeline").click();
  await expect
    .poll(async () => [...new Set(await page.locator(".when").allTextContents())].slice(0, 3))
    .toEqual(["1971", "2004", "2010"]);
  await button("Birth").click();
  await texts(page.locator(".passage .text p")).toEqual(["Mara Lind was born in Turku in 1971."]);

  await link("Documents").click();
  await link("Lind").click();
  await texts(page.locator(".lit")).toEqual(["Mara Lind", "Lind"]);
  await link("Open the entity").click();
  await heading("Mara Lind").waitFor();
});

it("expands the neighbourhood by a click or by keyboard, and loads its library only then", async () => {
  const { page, open, link, button, field, entityId, tabTo, settled, csv } = await newsroom();
  const scripts: string[] = [];
  page.on("request", (request) => scripts.push(request.url()));
  await open(`entity?id=${await entityId("Kelvara")}`);
  expect(scripts.join()).not.toContain("drawGraph");
  await link("Neighbourhood").click();
  await field("Neighbours of Kelvara").waitFor();
  await settled();

  // Cytoscape draws on a canvas, and keeps its graph on the container.
  const nodes = () =>
    page
      .locator(".canvas")
      .evaluate((box) =>
        Object.fromEntries(box._cyreg.cy.nodes().map((node) => [node.data("name"), node.renderedPosition()])),
      );
  const names = async () => Object.keys(await nodes()).sort();
  expect(await names()).toEqual(["Kelvara", "Mara Lind"]);
  await page.locator(".canvas").click({ position: (await nodes())["Mara Lind"] });
  await expect.poll(names).toEqual(["Kelvara", "Mara Lind", "Nordkai", "Turku"]);
  await tabTo(button("Expand Nordkai"));
  await page.keyboard.press("Enter");
  await expect.poll(names).toContain("Halvorsen Marine");
  await open(page.url());
  await expect.poll(names).toContain("Halvorsen Marine");
  expect(await csv()).toContainEqual(expect.objectContaining({ from: "Mara Lind", to: "Turku", joined_by: "Birth" }));

  await button("Collapse Mara Lind").first().click();
  await expect.poll(names).toEqual(["Kelvara", "Mara Lind"]);
  await link(/Founding/).click();
  await button("Remove Kelvara").waitFor();
  await texts(page.locator(".opener")).toContain("Founding");
});
