import { readFileSync } from "node:fs";
import { Store as Dataset, type Term } from "oxigraph";
import { rdfFile } from "../../../src/exports/rdf/rdfFile.js";
import { type GivenOptions, rdfOptions } from "../../../src/exports/rdf/rdfOptions.js";
import { SYNTAXES, type SyntaxName } from "../../../src/exports/rdf/syntaxes.js";
import type { StoreReader } from "../../../src/store/store.js";

const blocks = [...readFileSync("docs/rdf.md", "utf8").matchAll(/```sparql\n(.*?)```/gs)].map(([, block]) => block!);
export const [DOCUMENTED_PREFIXES, ...DOCUMENTED_QUERIES] = blocks;

export async function exported(store: StoreReader, syntax: SyntaxName, given: GivenOptions): Promise<string> {
  let text = "";
  for await (const piece of rdfFile(store, SYNTAXES[syntax], rdfOptions(given))) text += piece;
  return text;
}

export function load(text: string, syntax: SyntaxName = "nq"): Dataset {
  const dataset = new Dataset();
  dataset.load(text, { format: SYNTAXES[syntax].mediaType });
  return dataset;
}

export function quadsOf(dataset: Dataset): string[] {
  return dataset.match().map(String).sort();
}

/** The rows of a SELECT in order, each as its values with ` | ` between them. */
export function select(dataset: Dataset, query: string): string[] {
  const names = [...query.split("WHERE")[0]!.matchAll(/\?(\w+)(?=\s|\)\s(?!AS))/g)].map(([, name]) => name!);
  const rows = dataset.query(DOCUMENTED_PREFIXES + query) as Map<string, Term>[];
  return rows.map((row) => names.map((name) => row.get(name)?.value ?? "-").join(" | ")).sort();
}
