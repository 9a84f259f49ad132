import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { evaluate } from "../../../src/exports/odata/expression.js";
import { nextWindow, type Rank } from "../../../src/exports/odata/orderedRows.js";
import { parseFilter } from "../../../src/exports/odata/parseFilter.js";
import { pushDown } from "../../../src/exports/odata/pushDown.js";
import { findTable } from "../../../src/exports/tables/findTable.js";
import { FLAT_TABLES } from "../../../src/store/flat/flatTables.js";
import type { Cell } from "../../../src/store/flat/table.js";
import { blanks } from "./newsroom.js";
import { type Row, serveTables, testTables, type TestTables, watched } from "./testTables.js";

interface Page {
  readonly value: Row[];
  readonly "@odata.count"?: number;
  readonly "@odata.nextLink"?: string;
}

type Options = Record<string, string>;

/** What Power Query, in Power BI and Excel, sends. */
const POWER_QUERY = {
  MaxDataServiceVersion: "3.0",
  "OData-MaxVersion": "4.0",
  Accept:
    "application/json;odata.metadata=minimal;q=1.0,application/json;odata=minimalmetadata;q=0.9," +
    "application/atomsvc+xml;q=0.8,application/atom+xml;q=0.8,application/xml;q=0.7,text/plain;q=0.7",
};

function address(
  { origin, collection }: Pick<TestTables, "origin" | "collection">,
  path: string,
  options: Options = {},
) {
  const $filter = `collection eq '${collection}'${options.$filter ? ` and (${options.$filter})` : ""}`;
  return `${origin}/odata/${path}?${new URLSearchParams({ ...options, $filter })}`;
}

async function page(url: string, size = 5000): Promise<Page> {
  const response = await fetch(url, { headers: { ...POWER_QUERY, Prefer: `odata.maxpagesize=${size}` } });
  const body = await response.text();
  expect(response.status, body).toBe(200);
  expect(response.headers.get("preference-applied")).toBe(`odata.maxpagesize=${size}`);
  return JSON.parse(body);
}

async function allRows(url: string | undefined, size?: number): Promise<Row[]> {
  const rows: Row[] = [];
  while (url) {
    const { value, "@odata.nextLink": next } = await page(url, size);
    expect(value.length).toBeLessThanOrEqual(size ?? Infinity);
    rows.push(...value);
    url = next;
  }
  return rows;
}

const ascending = (a: Cell = null, b: Cell = null) => (a === b ? 0 : a === null || (b !== null && a < b) ? -1 : 1);

describe("$filter", () => {
  const row: Row = {
    buyer: "O'Brien 🚢 Ltd",
    seller: null,
    amount: -5,
    date: "2019-06-01",
    disputed: true,
    ended: false,
  };
  const table = findTable("acquisition", FLAT_TABLES);

  it.each([
    ["buyer eq 'O''Brien 🚢 Ltd'", true],
    ["disputed or ended and ended", true],
    ["(disputed or ended) and ended", false],
    ["not disputed or disputed", true],
    ["not(amount lt 0)", false],
    ["amount lt 0 eq disputed", true],
    ["-5.0 EQ amount AND amount gt -1e3 and amount lt INF", true],
    ["seller eq null and buyer ne null and seller ne 'x'", true],
    ["seller lt 'x' or seller ge 'x'", false],
    ["not (seller lt 'x')", true],
    ["not contains(seller,'x')", null],
    ["contains(seller,'x') or disputed", true],
    ["contains(seller,'x') and ended", false],
    ["amount in (1, -5) and not seller in ('a') and seller in (null)", true],
    ["date eq 2019-06-01 and date eq '2019-06-01' and date eq 2019-06-01T02:00:00+02:00", true],
    ["date lt 2019-06-01T00:00:01Z and date gt 2019-05-31T23:59:59.9Z", true],
    ["year(date) eq 2019 and month(date) eq 6 and day(date) eq 1", true],
    ["startswith(tolower(buyer), 'o''b') and endswith(toupper(trim(buyer)),'LTD')", true],
    ["length(buyer) eq 13 and indexof(buyer,'Ltd') eq 10 and indexof(buyer,') or (') eq -1", true],
  ])("reads %s as %s", (filter, expected) => {
    expect(evaluate(parseFilter(table, filter), ({ name }) => row[name]!)).toBe(expected);
  });

  it.each([
    ["", "ends where a column"],
    ["buyr eq 'x'", 'Did you mean "buyer"'],
    ["buyer eq 'x", "not closed"],
    ["buyer eq 'x''", "not closed"],
    ["buyer = 'x'", '"=" at character 7'],
    ["(disputed", '")" should follow'],
    ["buyer eq 5", "needs text"],
    ["amount gt '5'", "needs a number"],
    ["buyer", "buyer is text"],
    ["not buyer eq 'x'", "binds more tightly"],
    ["date eq 2019-02-30", "not a date"],
    ["date eq 2019-06-01T25:00Z", "not a date"],
    ["contains(buyer)", "takes 2 values"],
    ["amount add 1 gt 2", "operator add is not supported"],
    ["round(amount) eq 2", "function round is not supported"],
    [`${"(".repeat(5000)}true`, "nested more than 100"],
    [`${"not ".repeat(3000)}true`, "nested more than 100"],
    [`${"true eq ".repeat(2000)}true`, "nested more than 100"],
  ])("refuses case %#", (filter, reason) => expect(() => parseFilter(table, filter)).toThrow(reason));

  it("leaves to the store what it can test", () => {
    const plan = (filter: string) => pushDown(table, parseFilter(table, filter));
    expect(plan("status eq 'PLANNED' and 0.5 le confidence and not disputed and date le 2020-01-01")).toEqual({
      filter: { type: "acquisition", status: "PLANNED", minConfidence: 0.5, disputed: false, dateTo: "2020-01-01" },
      rest: [],
    });
    expect(plan("buyer_id eq 'e'")).toMatchObject({ filter: { entityId: "e" }, rest: [{ op: "eq" }] });
    expect(plan("fact_id eq 'a' or fact_id in ('b','c')").ids).toEqual(["a", "b", "c"]);
  });

  it("gives the same rows and count whatever the store is left to test", async () => {
    const test = await testTables();
    const literal = (cell: Cell, type: string) =>
      typeof cell === "string" && type === "text" ? `'${cell.replaceAll("'", "''")}'` : String(cell);
    for (const table of FLAT_TABLES.filter(
      ({ types, name }) => !types || ["acquisition", "employment", "wikidata"].includes(name),
    )) {
      const rows = await test.rows(table.name);
      const conditions = table.columns
        .filter(({ criterion }) => criterion)
        .map(({ name, type }) => {
          const value = fc.constantFrom(
            ...rows.map((row) => literal(row[name]!, type)),
            ...(type === "date" ? ["2019-06-15", "2021-06-01T12:00:00Z"] : []),
          );
          return fc
            .tuple(fc.constantFrom("eq", "eq", "ne", "gt", "ge", "lt", "le"), value, value)
            .chain(([op, a, b]) =>
              fc.constantFrom(`${name} ${op} ${a}`, `${a} ${op} ${name}`, `${name} in (${a},${b})`),
            );
        });
      for (const some of fc.sample(fc.array(fc.oneof(...conditions), { minLength: 1, maxLength: 2 }), {
        seed: 6,
        numRuns: 25,
      })) {
        const $filter = some.join(" and ");
        const expected = rows.filter((row) => evaluate(parseFilter(table, $filter), ({ name }) => row[name]!));
        const found = await page(address(test, table.name, { $filter, $count: "true" }));
        const lines = (rows: Row[]) => rows.map((row) => JSON.stringify(row)).sort();
        expect([lines(found.value), found["@odata.count"]], `${table.name}: ${$filter}`).toEqual([
          lines(expected),
          expected.length,
        ]);
      }
    }
  });
});

describe("paging", () => {
  it("gives every row once, with any $orderby, $skip, $top and page size", async () => {
    const test = await testTables();
    for (const name of ["documents", "facts", "fact_arguments", "evidence", "wikidata"]) {
      const rows = await test.rows(name);
      const order = fc.array(fc.tuple(fc.constantFrom(...Object.keys(rows[0]!)), fc.boolean()), { maxLength: 2 });
      const cases = fc.tuple(order, fc.nat(4), fc.option(fc.nat(15), { freq: 2 }), fc.integer({ min: 1, max: 7 }));
      for (const [columns, skip, top, size] of fc.sample(cases, { seed: 6, numRuns: 10 })) {
        const $orderby = columns.map(([column, down]) => (down ? `${column} desc` : column)).join();
        const options = {
          $skip: String(skip),
          ...($orderby && { $orderby }),
          ...(top !== null && { $top: String(top) }),
        };
        const expected = rows.toSorted((a, b) =>
          columns.reduce((sign, [column, down]) => sign || ascending(a[column], b[column]) * (down ? -1 : 1), 0),
        );
        expect(await allRows(address(test, name, options), size), JSON.stringify([name, options, size])).toEqual(
          expected.slice(skip, skip + (top ?? Infinity)),
        );
      }
    }
  });

  it("reads a table in linear time, ordered or not, and counts it once", async () => {
    const { store, collection } = await testTables((collection) => blanks(collection, 600));
    let loaded = 0;
    const origin = await serveTables(
      watched(store, (method, kind, ids) => method === "load" && kind !== "memo" && (loaded += (ids as []).length)),
    );
    const read = async (options: Options) => {
      loaded = 0;
      return [(await allRows(address({ origin, collection }, "documents", options), 100)).length, loaded];
    };
    expect(await read({ $skip: "590", $orderby: "document_id" })).toEqual([10, 10]);
    for (const options of [{}, { $orderby: "title desc" }, { $filter: "title ne null", $count: "true" }] as Options[]) {
      const [rows, records] = await read(options);
      expect(rows).toBe(600);
      expect(records).toBeLessThanOrEqual(3 * 600);
    }
  });

  it("sorts a table that is larger than its window", async () => {
    const { store, collection } = await testTables((collection) =>
      blanks(collection, 330, (at) => (at % 7 ? String(at % 50) : null)),
    );
    const table = findTable("documents", FLAT_TABLES);
    const search = { store, table, filter: { collection }, rest: [], signal: new AbortController().signal };
    const orderBy = [{ column: table.columns.find(({ name }) => name === "title")!, descending: false }];
    const ranks: Rank[] = [];
    for (let last = false; !last;) {
      const window = await nextWindow(search, orderBy, ranks.at(-1), 40);
      expect(window.ranks.length).toBe(Math.min(40, 330 - ranks.length));
      ranks.push(...window.ranks);
      last = window.last;
    }
    const titles = ranks.map(({ values }) => values[0]!);
    expect(titles).toEqual(titles.toSorted(ascending));
    expect(new Set(ranks.map(({ recordId }) => recordId)).size).toBe(330);
  });

  it("cuts pages and windows short where cells are long", async () => {
    const long = (at: number) => `"${String((at * 7) % 300).padStart(3, "0")}${"x".repeat(60_000)}"`;
    const test = await testTables((collection) =>
      blanks(collection, 300).map((entry, at) => ({ ...entry, document: { ...entry.document, metadata: long(at) } })),
    );
    expect((await page(address(test, "documents"))).value.length).toBeLessThan(300);
    const rows = await allRows(address(test, "documents", { $orderby: "metadata", $skip: "140" }), 70);
    expect(rows.map(({ metadata }) => parseInt(String(metadata).slice(1)))).toEqual([...Array(300).keys()].slice(140));
  });

  it("goes on after a deletion, and on a server that did not make the link", async () => {
    const test = await testTables((collection) => blanks(collection, 6));
    const restarted = await serveTables(test.store);
    for (const options of [{}, { $orderby: "title desc" }] as Options[]) {
      const all = await allRows(address(test, "documents", options));
      const first = await page(address(test, "documents", options), 2);
      await test.archive.delete(String(first.value[1]!.document_id));
      expect(await allRows(first["@odata.nextLink"]!.replace(test.origin, restarted), 2)).toEqual(all.slice(2));
    }
  });

  it("keeps links short when ordering by long text, and says when it cannot go on", async () => {
    const test = await testTables((collection) => blanks(collection, 4, (at) => "é".repeat(2000) + at));
    const restarted = await serveTables(test.store);
    const first = await page(address(test, "documents", { $orderby: "title" }), 2);
    const next = first["@odata.nextLink"]!.replace(test.origin, restarted);
    expect(next.length).toBeLessThan(600);
    expect((await allRows(next)).map(({ external_id }) => external_id)).toEqual(["blank-2", "blank-3"]);
    expect((await fetch(next.replace("$orderby=title", "$orderby=url"))).status).toBe(400);
    await test.archive.delete(String(first.value[1]!.document_id));
    expect((await fetch(next)).status).toBe(410);
  });
});

describe("the service", () => {
  it("lists its tables for Power Query, with one for all of Wikidata", async () => {
    const { origin } = await testTables(() => []);
    const response = await fetch(`${origin}/odata`, { headers: { ...POWER_QUERY, "X-Forwarded-Proto": "https" } });
    expect(response.headers.get("odata-version")).toBe("4.0");
    expect(response.headers.get("content-type")).toMatch(/^application\/json; ?odata.metadata=minimal/);
    const service = (await response.json()) as Page;
    expect(service).toMatchObject({ "@odata.context": `${origin.replace("http", "https")}/odata/$metadata` });
    expect(service.value.map(({ name }) => String(name)).filter((name) => name.startsWith("wiki"))).toEqual([
      "wikidata",
    ]);

    const metadata = await fetch(`${origin}/odata/%24metadata`, { headers: POWER_QUERY });
    expect(metadata.headers.get("content-type")).toMatch(/^application\/xml/);
    const xml = await metadata.text();
    expect(xml).not.toContain("edmx:Reference");
    expect(xml).toContain('"wikidata_p26" EntityType="Throughline.wikidata_row" IncludeInServiceDocument="false"');
  });

  it("gives a row by its key, in the table that has it", async () => {
    const test = await testTables();
    const found = await page(address(test, "fact_arguments", { $select: "name", $filter: "role eq 'position'" }));
    expect(found).toMatchObject({ "@odata.context": `${test.origin}/odata/$metadata#fact_arguments(name)` });
    const row = (await (await fetch(String(found.value[0]!["@odata.id"]))).json()) as Row;
    expect(row).toMatchObject({
      "@odata.context": expect.stringMatching(/#fact_arguments\/\$entity$/),
      name: "chair / CEO's aide",
    });
    const status = async (table: string) =>
      (await fetch(`${test.origin}/odata/${table}(fact_id='${row.fact_id}')`)).status;
    expect([await status("employment"), await status("marriage")]).toEqual([200, 404]);
  });

  it("counts, and writes the JSON that is asked for", async () => {
    const test = await testTables();
    expect(await (await fetch(address(test, "acquisition/$count", { $filter: "amount gt 4e7" }))).text()).toBe("1");
    const as = async ($format: string) =>
      (await fetch(address(test, "marriage", { $format, $count: "true", $select: "date" }))).json();
    expect(await as("application/json;odata.metadata=none;IEEE754Compatible=true")).toEqual({
      "@odata.count": "1",
      value: [{ date: "2019-06-01" }],
    });
    expect(await as("json;odata.metadata=full")).toMatchObject({
      "@odata.count": 1,
      value: [{ "@odata.type": "#Throughline.marriage_row", "date@odata.type": "#Date" }],
    });
  });

  it("refuses what it does not do", async () => {
    const { origin } = await testTables(() => []);
    const refusals: [string, number, string, RequestInit?][] = [
      ["facts?$expand=sources", 501, "$expand is not supported"],
      ["facts?$search=x", 501, "$search"],
      ["facts?$apply=groupby((type))", 501, "$apply"],
      ["facts?$filter=type eq @t&@t='x'", 501, "alias"],
      ["facts?$orderby=length(quote)", 501, "by an expression"],
      ["facts('x')/type", 501, "$select"],
      ["$batch", 501, "$batch", { method: "POST" }],
      ["facts?top=1", 400, 'Did you mean "$top"'],
      ["facts?$inlinecount=allpages", 400, "Unknown query option"],
      ["facts?$top=1&$TOP=2", 400, "given twice"],
      ["facts?$top=-1", 400, "whole number"],
      ["facts?$count=1", 400, "true or false"],
      ["facts?$select=price", 400, 'Unknown column "price"'],
      ["facts?$orderby=type down", 400, "asc or desc"],
      ["facts?$skiptoken=100", 400, "just as it is"],
      ["facts('x')?$top=1", 400, "no meaning"],
      ["?$filter=true", 400, "no meaning"],
      ["facts(1)", 400, "Write a key as"],
      ["facts('%E0')", 400, "%25"],
      ["Facts", 404, 'Did you mean "facts"'],
      ["facts?$format=atom", 406, "only application/json"],
      ["$metadata?$format=json", 406, "only application/xml"],
      ["facts", 406, "only application/json", { headers: { Accept: "application/json;odata=verbose" } }],
      ["facts", 406, "only OData 4.0", { headers: { "OData-MaxVersion": "3.0" } }],
      ["facts", 412, "isolation", { headers: { "OData-Isolation": "snapshot" } }],
      ["facts('x')", 405, "only be read", { method: "DELETE" }],
    ];
    for (const [path, status, reason, init] of refusals) {
      const response = await fetch(`${origin}/odata/${path}`, init);
      expect([response.status, await response.json()], path).toMatchObject([
        status,
        { error: { message: expect.stringContaining(reason) } },
      ]);
    }
  });
});
