import type { Cell, Column } from "../../store/flat/table.js";
import {
  ELLIPSIS,
  type Fillers,
  LIST_SEPARATOR,
  type Place,
  type Subject,
  type Value,
} from "../../store/flat/value.js";
import { partKey } from "../../store/ids.js";
import { loadById } from "../../store/loadAll.js";
import type { Kind, Records } from "../../store/records.js";
import type { PooledRecord } from "../../store/sharedRecords.js";
import type { Store } from "../../store/store.js";
import { bestSources } from "./bestSources.js";
import type { Row } from "./scanRows.js";

/** The cells of a batch of rows. It reads a column at a time, and loads only what these columns need. */
export async function readCells(store: Store, columns: readonly Column[], rows: readonly Row[]): Promise<Cell[][]> {
  const batch = new Batch(store, rows);
  const byColumn: Cell[][] = [];
  for (const { value } of columns) byColumn.push(await batch.cells(value, rows));
  return rows.map((_, at) => byColumn.map((cells) => cells[at] ?? null));
}

const OF_PLACE: Readonly<Record<Extract<Value, Place>["op"], (found: unknown) => Cell>> = {
  field: (found) => found as Cell,
  isSet: (found) => found !== null,
  length: (found) => (found as unknown[] | null)?.length ?? null,
  joined: (found) => joined((found as Cell[] | null) ?? []),
  digits: (found) => (found === null ? null : JSON.stringify(found)),
};

/** A record that was deleted after the rows were read gives null. */
class Batch {
  private readonly loaded = new Map<string, unknown>();
  private sources: Promise<Map<string, unknown>> | undefined;

  constructor(
    private readonly store: Store,
    private readonly rows: readonly Row[],
  ) {}

  async cells(value: Value, rows: readonly Row[]): Promise<Cell[]> {
    switch (value.op) {
      case "text":
        return rows.map(() => value.text);
      case "firstOf":
        return (await this.across(value.values, rows)).map((cells) => cells.find((cell) => cell !== null) ?? null);
      case "concat":
        return (await this.across(value.values, rows)).map((cells) => (cells.includes(null) ? null : cells.join("")));
      case "partKey":
        return (await this.cells(value.id, rows)).map((id) => partKey(String(id)));
      case "label":
        return (await this.cells(value.value, rows)).map((key) => value.labels[String(key)] ?? null);
      case "inList":
        return rows.map(({ list }) => list === value.list);
      case "quote":
        return this.quotes(value.of, rows);
      case "fillers":
        return this.fillers(value, value.value, rows);
      default:
        return (await this.read(value, rows)).map(OF_PLACE[value.op]);
    }
  }

  private async across(values: readonly Value[], rows: readonly Row[]): Promise<Cell[][]> {
    const byValue: Cell[][] = [];
    for (const value of values) byValue.push(await this.cells(value, rows));
    return rows.map((_, at) => byValue.map((cells) => cells[at] ?? null));
  }

  private async read({ of, path }: Place, rows: readonly Row[]): Promise<unknown[]> {
    const steps = path ? path.split(".") : [];
    const step = (at: unknown, name: string): unknown => (at as Record<string, unknown> | null | undefined)?.[name];
    return (await this.subjects(of, rows)).map((subject) => steps.reduce(step, subject) ?? null);
  }

  private async subjects(of: Subject, rows: readonly Row[]): Promise<unknown[]> {
    if (of === "record" || of === "item") return rows.map((row) => row[of]);
    if (of === "source") {
      this.sources ??= bestSources(
        this.store,
        this.rows.map(({ record }) => record as PooledRecord),
      );
      const sources = await this.sources;
      return rows.map(({ record }) => sources.get(record.id));
    }
    const ids = await this.cells(of.id, rows);
    const recordOf = await this.load(
      of.kind,
      ids.filter((id) => typeof id === "string"),
    );
    return ids.map((id) => recordOf(String(id)));
  }

  private async load<K extends Kind>(kind: K, ids: readonly string[]): Promise<(id: string) => Records[K] | undefined> {
    const missing = ids.filter((id) => !this.loaded.has(id));
    const found = await loadById(this.store, kind, missing);
    for (const id of missing) this.loaded.set(id, found.get(id));
    return (id) => this.loaded.get(id) as Records[K] | undefined;
  }

  private async quotes(of: Subject, rows: readonly Row[]): Promise<Cell[]> {
    const cited = (await this.read({ of, path: "evidenceIds" }, rows)).map((ids) => (ids ?? []) as string[]);
    const sentenceOf = await this.load("sentence", cited.flat());
    return cited.map((ids) => {
      const sentences = ids.flatMap((id) => sentenceOf(id) ?? []);
      const gap = (at: number): string => (sentences[at - 1]!.index + 1 === sentences[at]!.index ? " " : ELLIPSIS);
      return sentences.map(({ text }, at) => (at === 0 ? text : gap(at) + text)).join("") || null;
    });
  }

  private async fillers({ role, having, skip = 0, all }: Fillers, value: Value, rows: readonly Row[]): Promise<Cell[]> {
    const groups = rows.map((row) =>
      (row.record as PooledRecord).arguments
        .filter((filler) => filler.role === role && (!having || filler[having] !== null))
        .slice(skip, all ? undefined : skip + 1)
        .map((item): Row => ({ ...row, item })),
    );
    const cells = await this.cells(value, groups.flat());
    let next = 0;
    return groups.map(({ length }) => {
      const own = cells.slice(next, (next += length));
      return all ? joined(own) : (own[0] ?? null);
    });
  }
}

function joined(cells: readonly Cell[]): Cell {
  const given = cells.filter((cell) => cell !== null);
  return given.length > 0 ? given.join(LIST_SEPARATOR) : null;
}
