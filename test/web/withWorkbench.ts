import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContextOptions, Page } from "playwright-core";
import { openExtractor } from "../../src/extraction/openExtractor.js";
import { startServer } from "../../src/http/startServer.js";
import { KnowledgeBase } from "../../src/knowledge/knowledgeBase.js";
import { openSqliteStore } from "../../src/store/sqlite/openSqliteStore.js";
import { launchChromium } from "./chromium.js";

/** For scripts: a tab whose base address is a server with the real model and an empty store. */
export async function withWorkbench(
  options: BrowserContextOptions,
  use: (page: Page, knowledge: KnowledgeBase) => Promise<void>,
): Promise<void> {
  const browser = await launchChromium();
  const folder = mkdtempSync(join(tmpdir(), "throughline-"));
  const knowledge = new KnowledgeBase(await openSqliteStore(folder), await openExtractor({ device: "cpu" }));
  const server = await startServer(knowledge, { host: "127.0.0.1", port: 0 });
  try {
    await use(await browser.newPage({ baseURL: server.url, ...options }), knowledge);
  } finally {
    await browser.close();
    await server.close();
    await Promise.all([knowledge.store.close(), knowledge.extractor.close()]);
    rmSync(folder, { recursive: true });
  }
}
