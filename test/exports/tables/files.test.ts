import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { connect } from "node:net";
import { setTimeout } from "node:timers/promises";
import { parse } from "csv-parse/sync";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { FILE_FORMATS } from "../../../src/exports/tables/fileFormats.js";
import { findTable } from "../../../src/exports/tables/findTable.js";
import { tableFile } from "../../../src/exports/tables/tableFile.js";
import { log } from "../../../src/observability/log.js";
import { FLAT_TABLES } from "../../../src/store/flat/flatTables.js";
import type { Store } from "../../../src/store/store.js";
import { blanks } from "./newsroom.js";
import { serveTables, testTables, watched } from "./testTables.js";

const csvOf = (cell: string | number | null) =>
  FILE_FORMATS.get("csv")!
    .lines(["cell"], [[cell]])
    .slice(0, -2);

describe("a CSV file", () => {
  it("has a byte order mark, and the rows of the JSON Lines file", async () => {
    const { origin, rows, collection } = await testTables();
    for (const table of ["documents", "payment", "evidence"]) {
      const response = await fetch(`${origin}/tables/${table}.csv?collection=${collection}`);
      const bytes = Buffer.from(await response.arrayBuffer());
      expect(response.headers.get("content-type")).toMatch(/^text\/csv; charset=utf-8/);
      expect(response.headers.get("content-disposition")).toContain(`${table}.csv`);
      expect(bytes.toString("hex", 0, 3)).toBe("efbbbf");
      const expected = (await rows(table)).map((row) =>
        Object.entries(row).map(([name, cell]) => (name === "amount_text" ? `'${cell}` : String(cell ?? ""))),
      );
      expect(parse(bytes, { bom: true, from: 2 })).toEqual(expected);
    }
  });

  it("has its header even with no rows", async () => {
    const { origin, collection } = await testTables(() => []);
    const text = await (await fetch(`${origin}/tables/sibling.csv?collection=${collection}`)).text();
    expect(text).toMatch(/^fact_id,sibling_1,sibling_1_id,sibling_2,sibling_2_id,status,.*,collection\r\n$/);
  });

  it.each([
    ["=1+1", `"'=1+1"`],
    ["+47 555", `"'+47 555"`],
    ["-2+3", `"'-2+3"`],
    ["@SUM(A1)", `"'@SUM(A1)"`],
    [" \t=1", `" \t'=1"`],
    ["＝1", `"'＝1"`],
    ["a;=1\n-b", `"a;'=1\n'-b"`],
    ['a;"=1', `"a;""'=1"`],
    ["a-b = c; -d", `"a-b = c; -d"`],
    [-12.5, "-12.5"],
    ["", '""'],
    [null, ""],
  ])("writes %j as %s", (cell, written) => expect(csvOf(cell)).toBe(written));
});

describe("a request for a table", () => {
  it("can start from the list", async () => {
    const { origin } = await testTables(() => []);
    const { tables } = (await (await fetch(`${origin}/tables`)).json()) as { tables: object[] };
    expect(tables[0]).toMatchObject({
      ...{ name: "documents", key: "document_id", csv: "/tables/documents.csv" },
      columns: expect.arrayContaining([{ name: "date", type: "date" }]),
      filters: expect.arrayContaining(["collection", "text"]),
    });
  });

  it("is refused with the reason", async () => {
    const { origin } = await testTables(() => []);
    const refusals = {
      "fact.csv": [404, 'Did you mean "facts"'],
      "P26.csv": [404, "is called wikidata_p26"],
      "facts.xlsx": [404, "facts.csv or facts.jsonl"],
      "facts.constructor": [404, "facts.csv or facts.jsonl"],
      "facts.csv?min_confidence=1": [400, 'Did you mean "minConfidence"'],
      "documents.csv?status=PLANNED": [400, 'Unknown parameter "status"'],
      "marriage.csv?type=birth": [400, 'Unknown parameter "type"'],
      "wikidata.csv?type=birth": [400, "no facts of the type birth"],
      "facts.csv?type=aquisition": [400, 'Did you mean "acquisition"'],
      "facts.csv?status=planned": [400, '"PLANNED"'],
      "facts.csv?status=PLANNED&status=DENIED": [400, "given twice"],
      "facts.csv?collection=": [400, "has no value"],
      "facts.csv?minConfidence=0,5": [400, "minConfidence is not valid"],
      "facts.csv?minConfidence=50": [400, "from 0 to 1"],
      "facts.csv?minDocuments=1.5": [400, "non-integer"],
      "facts.csv?disputed=yes": [400, "disputed is not valid"],
      "facts.csv?dateFrom=June": [400, "year, month or day"],
      "facts.csv?text=!!": [400, "words of letters or digits"],
      "facts.csv?arguments=buyer": [400, "must be JSON"],
      'marriage.csv?arguments={"role":"buyer"}': [400, "The roles of marriage are"],
    } as const;
    for (const [path, [status, reason]] of Object.entries(refusals)) {
      const response = await fetch(`${origin}/tables/${path}`);
      expect([response.status, await response.json()], path).toMatchObject([
        status,
        { errors: [{ message: expect.stringContaining(reason) }] },
      ]);
    }
    expect((await fetch(`${origin}/tables/facts.csv`, { method: "POST" })).status).toBe(405);
  });
});

describe("streaming", () => {
  const failingAt = (store: Store, load: number): Store => {
    const quiet = vi.spyOn(log, "error").mockImplementation(() => {});
    onTestFinished(() => quiet.mockRestore());
    let loads = 0;
    return watched(store, (method, kind) => {
      if (method === "load" && kind !== "memo" && ++loads % load === 0) throw new Error("a secret path");
    });
  };

  it("gives each row once, and lets other work in between its pieces", async () => {
    const { store, collection } = await testTables((collection) => blanks(collection, 620));
    const scan = {
      store,
      table: findTable("documents", FLAT_TABLES),
      filter: { collection },
      signal: new AbortController().signal,
    };
    const lines: string[] = [];
    let turned = true;
    for await (const piece of tableFile(scan, FILE_FORMATS.get("jsonl")!)) {
      if (piece) expect(turned).toBe(true);
      lines.push(...piece.split("\n").slice(0, -1));
      turned = false;
      setImmediate(() => (turned = true));
    }
    expect([lines.length, new Set(lines).size]).toEqual([620, 620]);
  });

  it("waits for a client that does not read, and stops when it leaves", async () => {
    const { store, collection } = await testTables((collection) =>
      blanks(collection, 1000).map((entry) => ({
        ...entry,
        document: { ...entry.document, metadata: `"${"x".repeat(40_000)}"` },
      })),
    );
    let loads = 0;
    const origin = await serveTables(watched(store, (method) => method === "load" && loads++));
    const request = get(`${origin}/tables/documents.csv?collection=${collection}`);
    const [response] = (await once(request, "response")) as [IncomingMessage];
    await setTimeout(1000);
    const whileWaiting = loads;
    expect(whileWaiting).toBeLessThan(6);
    response.destroy();
    await setTimeout(300);
    expect(loads).toBeLessThanOrEqual(whileWaiting + 1);
  });

  it("answers an early failure with an error, and without its cause", async () => {
    const { store, collection } = await testTables((collection) => blanks(collection, 1));
    const response = await fetch(
      `${await serveTables(failingAt(store, 1))}/tables/documents.csv?collection=${collection}`,
    );
    expect([response.status, response.headers.get("content-disposition")]).toEqual([500, null]);
    expect(await response.text()).not.toContain("secret");
  });

  it("breaks the connection on a later failure, also for HTTP/1.0", async () => {
    const { store, collection } = await testTables((collection) => blanks(collection, 150));
    const origin = await serveTables(failingAt(store, 2));
    const path = `/tables/documents.csv?collection=${collection}`;
    await expect(fetch(origin + path).then((response) => response.text())).rejects.toThrow();

    const socket = connect(Number(new URL(origin).port), "127.0.0.1");
    socket.resume().write(`GET ${path} HTTP/1.0\r\n\r\n`);
    await expect(once(socket, "end")).rejects.toThrow("ECONNRESET");
  });
});
