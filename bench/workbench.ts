// Opens a 20,000-word document in Chromium, and times its frames while a mouse wheel scrolls it.
import { cpus } from "node:os";
import type { Page } from "playwright-core";
import { withWorkbench } from "../test/web/withWorkbench.js";
import { articles, wordCount } from "./texts.js";
import { timed } from "./timing.js";

const SPEED = 3000;
const DISTANCE = 24_000;
/** One frame at 60 Hz, with room for the clock's rounding. */
const TARGET_MS = 17.5;

const painted = (page: Page) => page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");

/** The time between frames, with the pointer resting on the text. */
async function scroll(page: Page, name: string): Promise<void> {
  await page.mouse.move(400, 400);
  await page.evaluate(`scrollTo(0, 0); window.stamps = [];
    (function note(stamp) { if (stamp) stamps.push(stamp); window.noting = requestAnimationFrame(note); })()`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.synthesizeScrollGesture", {
    x: 400,
    y: 400,
    yDistance: -DISTANCE,
    speed: SPEED,
    gestureSourceType: "mouse",
  });
  const [stamps, reached] = await page.evaluate<[number[], number]>("cancelAnimationFrame(noting); [stamps, scrollY]");
  if (reached < 0.9 * DISTANCE) throw new Error(`The page scrolled only ${reached} pixels.`);
  const frames = stamps
    .slice(1)
    .map((stamp, k) => stamp - stamps[k])
    .sort((a, b) => a - b);
  const [median, p95, worst] = [0.5, 0.95, 1].map((share) => frames[Math.ceil(share * frames.length) - 1]);
  const verdict = p95 > TARGET_MS ? `MISSED ${TARGET_MS}` : "met";
  console.log(
    `Scrolling ${name}: ${frames.length} frames, median ${median.toFixed(1)} ms, p95 ${p95.toFixed(1)} (${verdict}), worst ${worst.toFixed(0)}`,
  );
  if (p95 > TARGET_MS) process.exitCode = 1;
}

await withWorkbench({ viewport: { width: 1280, height: 800 } }, async (page, knowledge) => {
  const text = articles(20_000).join("\n");
  const { id } = await knowledge.ingest({ text });
  const opening = await timed(async () => {
    await page.goto(`/#/read?document=${id}`);
    await page.waitForSelector(".finding");
    await painted(page);
  });
  console.log(`${cpus().length} cores of ${cpus()[0].model}, without a GPU`);
  console.log(
    `Opening ${wordCount(text)} words with ${await page.locator(".text .mark").count()} marks: ${opening.toFixed(0)} ms`,
  );
  await scroll(page, "with all marks");
  for (const [place, name] of ["a first", "another"].entries()) {
    const choosing = await timed(async () => {
      await page.evaluate(`document.querySelectorAll(".finding .cover")[${place}].click()`);
      await painted(page);
    });
    console.log(`Choosing ${name} relation: ${choosing.toFixed(0)} ms`);
  }
  await scroll(page, "with a relation drawn");
});
