import { createReadStream, createWriteStream, existsSync, renameSync } from "node:fs";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import type { DocumentGraph } from "../src/extraction/documentGraph.js";
import type { Extractor } from "../src/extraction/extractor.js";
import { readJsonLines } from "../src/text/readJsonLines.js";
import { ARTICLE, inventedName, NAMES } from "./texts.js";

export interface Read {
  readonly id: string;
  readonly text: string;
  readonly graph: DocumentGraph;
}

const INVENTED = 10_200;

/** A fixed sequence of numbers from 0 to 1. */
export function randomNumbers(seed: number): () => number {
  return () => (seed = (Math.imul(seed, 1_103_515_245) + 12_345) >>> 0) / 2 ** 32;
}

/** The graphs of a corpus, or of invented articles. They are made once, and kept in `file`. */
export async function* graphsOf(file: string, corpus: string | undefined, extractor: Extractor): AsyncGenerator<Read> {
  if (!existsSync(file)) {
    await pipeline(
      async function* () {
        for await (const read of corpus ? extracted(corpus, extractor) : invented(extractor))
          yield `${JSON.stringify(read)}\n`;
      },
      createWriteStream(`${file}.part`),
    );
    renameSync(`${file}.part`, file);
  }
  for await (const line of createInterface({ input: createReadStream(file) })) yield JSON.parse(line) as Read;
}

async function* extracted(corpus: string, extractor: Extractor): AsyncGenerator<Read> {
  for (const { value } of await readJsonLines(corpus, z.object({ id: z.string(), text: z.string() }))) {
    yield { ...value, graph: await extractor.extract(value) };
  }
}

/** One article's graph under other names of the same lengths. A few names are frequent and most are rare, as in news. */
async function* invented(extractor: Extractor): AsyncGenerator<Read> {
  const json = JSON.stringify({ text: ARTICLE, graph: await extractor.extract({ text: ARTICLE }) });
  const random = randomNumbers(1);
  for (let copy = 0; copy < INVENTED; copy++) {
    const names = new Map(
      [...new Set(ARTICLE.match(NAMES))].map((name) => [name, inventedName(Math.floor(4096 ** random()), 4)]),
    );
    yield { id: String(copy), ...JSON.parse(json.replace(NAMES, (name) => names.get(name)!.slice(0, name.length))) };
  }
}
