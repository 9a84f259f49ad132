import { readFileSync } from "node:fs";
import { join } from "node:path";
import { InferenceSession, Tensor } from "onnxruntime-node";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { openDecoders } from "../../src/extraction/decoders.js";
import { extractDocument } from "../../src/extraction/extractDocument.js";
import { Model } from "../../src/model/model.js";
import { DEFAULT_MODEL } from "../../src/model/modelFolder.js";
import { type KeptCells, NEGLIGIBLE_LOGIT, NEGLIGIBLE_SPAN } from "../../src/model/scores.js";
import { filler } from "../extraction/filler.js";

const ARTICLE = readFileSync("examples/takeover.txt", "utf8");
const SHORT = "Ingrid Halvorsen runs a shipyard in Bergen. She married Tomas Okafor in June 2019.";

const cpu = await Model.open(DEFAULT_MODEL, "cpu", { threads: 1 });
const decoders = await openDecoders(cpu.folder);

const int64 = (values: number[], dims: number[]) => new Tensor("int64", values.map(BigInt), dims);

async function runExported(graph: string, feeds: InferenceSession.FeedsType) {
  const session = await InferenceSession.create(join(DEFAULT_MODEL, `${graph}.onnx`), { intraOpNumThreads: 1 });
  return session.run(feeds);
}

function cellsOfTable({ dims: [, rows, columns, classes], data }: Tensor) {
  return Array.from({ length: rows * columns }, (_, k) => ({
    row: Math.floor(k / columns),
    column: k % columns,
    logits: [...(data as Float32Array).subarray(k * classes, (k + 1) * classes)],
  }));
}

function cellsKept({ count, classes, row, column, logits }: KeptCells) {
  return Array.from({ length: count }, (_, k) => ({
    row: row(k),
    column: column(k),
    logits: [...logits.subarray(k * classes, (k + 1) * classes)],
  }));
}

describe("pruning inside the graphs", async () => {
  const { ids, shapes } = await cpu.tokenizer.tokenize(SHORT);
  const window = await cpu.encode(ids, shapes);
  const states = new Tensor("float32", window.data, [1, ids.length, window.hidden]);

  it.each([
    ["core", "mentions"],
    ["core", "triggers"],
    ["wikidata", "mentions"],
  ] as const)("keeps exactly the likely %s %s of the exported spotter", async (scheme, layer) => {
    const all = cellsOfTable((await runExported(`spotter-${scheme}`, { states }))[layer]);
    const likely = all.filter(({ logits }) => {
      const total = logits.reduce((sum, logit) => sum + Math.exp(logit - logits[0]), 0);
      return 1 - 1 / total > NEGLIGIBLE_SPAN;
    });
    expect(likely.length).toBeGreaterThan(0);
    expect(likely.length).toBeLessThan(all.length / 5);
    expect(cellsKept((await cpu.spot(scheme, window))[layer]!)).toEqual(likely);
  });

  it("keeps exactly the likely links of the exported linker", async () => {
    const [mentions, triggers] = [cellsKept(window.core.mentions!), cellsKept(window.core.triggers!)];
    const items = [...mentions, ...triggers].filter(({ row, column }) => row + column < ids.length);
    const spans = items.map(({ row, column }) => [row, row + column] as const);
    const kinds = items.map((item) => (triggers.includes(item) ? "trigger" : "mention"));
    const matches = new Uint8Array(items.length ** 2);
    const { links } = await runExported("linker-core", {
      states,
      spans: int64(spans.flat(), [1, items.length, 2]),
      kinds: int64(
        kinds.map((kind) => Number(kind === "trigger")),
        [1, items.length],
      ),
      matches: int64([...matches], [1, items.length, items.length]),
    });
    const likely = cellsOfTable(links).filter(
      ({ column, logits }) => kinds[column] === "mention" && Math.max(...logits) > NEGLIGIBLE_LOGIT,
    );
    expect(likely.length).toBeGreaterThan(0);
    expect(cellsKept((await cpu.link("core", { states: window, spans, kinds, matches })).links)).toEqual(likely);
  });
});

describe("on a CPU", () => {
  it("the number of threads changes no bit of a graph", async () => {
    const request = { text: `${ARTICLE}\n${filler(6)}`, wikidata: true };
    const threaded = await Model.open(DEFAULT_MODEL, "cpu", { threads: 3 });
    expect(await extractDocument(threaded, request, decoders)).toEqual(await extractDocument(cpu, request, decoders));
  });
});

describe("a GPU's graphs and batches, run by the CPU", async () => {
  const model = await Model.open(DEFAULT_MODEL, "cpu", { way: "gpu" });
  const requests = [
    { text: SHORT, wikidata: true },
    { text: "Halvorsen Marine bought Nordkai from Baltic Holdings. The deal was worth $40 million.", wikidata: true },
    { text: "..." },
    { text: ARTICLE.split("\n\n").slice(0, 3).join("\n\n").slice(0, 700) },
  ];
  const alone: unknown[] = [];
  for (const request of requests) alone.push(nearly(await extractDocument(model, request, decoders)));
  const together = () => Promise.all(requests.map((request) => extractDocument(model, request, decoders)));

  /** Records the size of each batch that ran. Those past `room` fail as a full device's do. */
  function watchBatches(room = Infinity) {
    const { prototype } = InferenceSession as unknown as { prototype: InferenceSession };
    const { run } = prototype;
    const sizes = { encoder: [] as number[], heads: [] as number[], refused: 0 };
    const spy = vi.spyOn(prototype, "run").mockImplementation(function (this: InferenceSession, feeds) {
      const [size] = (feeds.ids ?? feeds.states).dims;
      if (size > room) {
        sizes.refused++;
        throw new Error("Failed to allocate memory for requested buffer of size 402653184");
      }
      sizes[feeds.ids ? "encoder" : "heads"].push(size);
      return run.call(this, feeds, {});
    });
    onTestFinished(() => spy.mockRestore());
    return sizes;
  }

  it("give each text of a padded batch the graph that it has alone", async () => {
    const sizes = watchBatches();
    expect(await together()).toEqual(alone);
    expect(Math.max(...sizes.encoder)).toBeGreaterThan(1);
    expect(Math.max(...sizes.heads)).toBeGreaterThan(1);
  });

  it("read the windows of one long text together, and find what the CPU's graphs do", async () => {
    const request = { text: `${SHORT}\n\n${filler(22)}` };
    const relationsBy = async (one: Model) =>
      (await extractDocument(one, request, decoders)).relations
        .filter(({ type }) => type === "marriage")
        .map((relation) => relation.arguments.map(({ role, name }) => `${role}: ${name}`));
    const expected = await relationsBy(cpu);
    const sizes = watchBatches();
    expect(await relationsBy(model)).toEqual(expected);
    expect(expected).toHaveLength(1);
    expect(sizes.encoder).toEqual([2]);
  });

  it("give the same graphs when memory runs out", async () => {
    const sizes = watchBatches(1);
    expect(await together()).toEqual(alone);
    expect(sizes.refused).toBeGreaterThan(0);
  });
});

/** Matches the same value, with any fraction in it off by less than 0.005. */
function nearly(value: unknown, key = ""): unknown {
  if (typeof value === "number")
    return Number.isInteger(value) && key !== "confidence" ? value : expect.closeTo(value, 2);
  if (Array.isArray(value)) return value.map((item) => nearly(item));
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, nearly(item, name)]));
}
