// Remakes the README's picture. Run `npm run build` first, and have the Inter font installed.
import { withWorkbench } from "../test/web/withWorkbench.js";

await withWorkbench({ viewport: { width: 1240, height: 560 }, deviceScaleFactor: 1.25 }, async (page) => {
  await page.goto("/#/read?example=shipyard");
  await page.getByRole("button", { name: "Marriage" }).click();
  await page.locator(".arrow").first().waitFor({ state: "attached" });
  await page.mouse.move(0, 0);
  await page.evaluate(() => {
    scrollTo(0, 0);
    document.querySelector(".findings")!.scrollTop = document.querySelector<HTMLElement>(".chosen")!.offsetTop - 3;
  });
  await page.screenshot({ path: "docs/workbench.png" });
});
