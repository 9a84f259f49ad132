import { DataFactory, type Literal, type NamedNode, Writer } from "n3";
import { addTo } from "../../text/groupBy.js";
import { type Description, type Name, type Prefix, PREFIXES, type Term } from "./terms.js";

/** A way to write descriptions down one after another. */
export interface Syntax {
  readonly mediaType: string;
  readonly opening: string;
  readonly separator: string;
  readonly closing: string;
  write(description: Description): string;
}

const writer = new Writer({ format: "N-Quads" });

const nQuads: Syntax = {
  mediaType: "application/n-quads",
  opening: "",
  separator: "",
  closing: "",
  write({ iri, properties }) {
    const subject = DataFactory.namedNode(iri);
    return properties
      .map(([name, object]) => (object === null ? "" : writer.quadToString(subject, expanded(name), toNode(object))))
      .join("");
  },
};

function expanded(name: Name): NamedNode {
  const colon = name.indexOf(":");
  return DataFactory.namedNode(PREFIXES[name.slice(0, colon) as Prefix] + name.slice(colon + 1));
}

function toNode(term: Term): NamedNode | Literal {
  if (typeof term === "string") return DataFactory.literal(term);
  if ("iri" in term) return DataFactory.namedNode(term.iri);
  return "name" in term ? expanded(term.name) : DataFactory.literal(term.value, expanded(term.datatype));
}

/** The context is inline, so that a reader fetches nothing. Readers merge the objects that share an `@id`. */
const jsonLd: Syntax = {
  mediaType: "application/ld+json",
  opening: `{"@context":${JSON.stringify(PREFIXES)},\n"@graph":[\n`,
  separator: ",\n",
  closing: "\n]}\n",
  write({ iri, properties }) {
    const values = new Map<string, unknown[]>();
    for (const [name, object] of properties) {
      if (object === null) continue;
      if (name === "rdf:type" && typeof object === "object" && "name" in object) addTo(values, "@type", object.name);
      else addTo(values, name, toJson(object));
    }
    const entries = [...values].map(([key, all]) => [key, all.length === 1 ? all[0] : all] as const);
    return JSON.stringify({ "@id": iri, ...Object.fromEntries(entries) });
  },
};

function toJson(term: Term): unknown {
  if (typeof term === "string") return term;
  if ("value" in term) return { "@value": term.value, "@type": term.datatype };
  return { "@id": "iri" in term ? term.iri : term.name };
}

/** By file extension. */
export const SYNTAXES = { nq: nQuads, jsonld: jsonLd } as const;
export type SyntaxName = keyof typeof SYNTAXES;
