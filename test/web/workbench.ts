import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "./chromium.js";

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

export const example = (name: string): string => readFileSync(`examples/${name}.txt`, "utf8").trimEnd();

export const texts = (locator: Locator) => expect.poll(() => locator.allTextContents());

/** A tab on a server. The test fails on any console error, breach of the policy or request to another origin. */
export async function workbench(url: string, options: BrowserContextOptions = {}) {
  const { origin } = new URL(url);
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  context.setDefaultTimeout(60_000);
  const faults: string[] = [];
  const tolerated: RegExp[] = [];
  await context.route(
    (address) => address.origin !== origin,
    (route) => (faults.push(`request to ${route.request().url()}`), route.abort()),
  );
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
  page.on("dialog", (dialog) => (faults.push(`dialog: ${dialog.message()}`), dialog.dismiss()));
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => console.error(`breach of ${event.violatedDirective}`)),
  );
  onTestFinished(async () => {
    const seen = faults.filter((fault) => !tolerated.some((pattern) => pattern.test(fault)));
    await context.close();
    expect(seen).toEqual([]);
  });

  /** Waits for the frame that shows the last action, and for all that this loads. */
  async function settled() {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.waitForFunction(() => document.querySelector("h1") && !document.querySelector("[aria-busy=true]"));
  }
  const role =
    (name: Parameters<Page["getByRole"]>[0]) =>
    (label: string | RegExp, within: Page | Locator = page) =>
      within.getByRole(name, { name: label, exact: true });
  const button = role("button");
  return {
    page,
    settled,
    button,
    link: role("link"),
    heading: role("heading"),
    field: (label: string) => page.getByLabel(label, { exact: true }),
    /** For the failed requests that a test brings about, which Chromium logs. */
    tolerate: (pattern: RegExp) => void tolerated.push(pattern),
    /** Keeps the requests of one operation from the server, until the function that it gives is called. */
    async hold(operation: string) {
      let release!: () => void;
      const held = new Promise<void>((resolve) => (release = resolve));
      await page.route("**/graphql", async (route) => {
        if (route.request().postData()?.includes(` ${operation}(`)) await held;
        await route.fallback();
      });
      return release;
    },
    /** Loads an address afresh. */
    async open(address: string) {
      await page.goto("about:blank");
      await page.goto(address.startsWith("http") ? address : `${origin}/#/${address}`);
      await settled();
    },
    /** Presses Tab until it reaches the element. */
    async tabTo(target: Locator) {
      await target.waitFor();
      for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
        expect(presses, `Tab does not reach ${target}`).toBeLessThan(150);
        await page.keyboard.press("Tab");
      }
    },
    async csv(within: Page | Locator = page): Promise<Record<string, string>[]> {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        button("Download CSV", within).first().click(),
      ]);
      return parse(readFileSync(await download.path()), { bom: true, columns: true });
    },
  };
}

export type Workbench = Awaited<ReturnType<typeof workbench>>;
