import { once } from "node:events";
import type { AddressInfo } from "node:net";
import express from "express";
import { expect, onTestFinished } from "vitest";
import { odataHandler } from "../../../src/http/odata.js";
import { refuseOnError } from "../../../src/http/refuse.js";
import { tablesHandler } from "../../../src/http/tables.js";
import type { Entry } from "../../../src/knowledge/archive.js";
import type { Cell } from "../../../src/store/flat/table.js";
import type { Store } from "../../../src/store/store.js";
import { type TestStore, testStore } from "../../store/testStore.js";
import { newsroom } from "./newsroom.js";

export type Row = Record<string, Cell>;

export interface TestTables extends TestStore {
  readonly origin: string;
  /** The rows of a table's JSON Lines file, within the test's collection. */
  readonly rows: (table: string, filter?: Record<string, string>) => Promise<Row[]>;
}

/** The routes on a free port, without a model. */
export async function serveTables(store: Store): Promise<string> {
  const storeOf = () => store;
  const app = express().use("/tables", tablesHandler(storeOf, "model-1")).use("/odata", odataHandler(storeOf));
  app.use(refuseOnError);
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function testTables(entries: (collection: string) => Entry[] = newsroom): Promise<TestTables> {
  const test = await testStore();
  await test.archive.putAll(entries(test.collection));
  const origin = await serveTables(test.store);
  const rows: TestTables["rows"] = (table, filter) =>
    readJsonLines(`${origin}/tables/${table}.jsonl?${new URLSearchParams({ collection: test.collection, ...filter })}`);
  return { ...test, origin, rows };
}

export async function readJsonLines(url: string): Promise<Row[]> {
  const response = await fetch(url);
  const text = await response.text();
  expect(response.status, text).toBe(200);
  return text
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

/** The real store, which calls `before` ahead of each of its methods. */
export function watched(store: Store, before: (method: string, ...given: unknown[]) => unknown): Store {
  return new Proxy(store, {
    get:
      (_, method: string) =>
      (...given: unknown[]) => {
        before(method, ...given);
        return Reflect.get(store, method).apply(store, given);
      },
  });
}
