import type { DateValue } from "../../text/values.js";

export const PREFIXES = {
  tl: "urn:throughline:term:",
  relation: "urn:throughline:relation:",
  event: "urn:throughline:event:",
  role: "urn:throughline:role:",
  wd: "http://www.wikidata.org/entity/",
  wdt: "http://www.wikidata.org/prop/direct/",
  p: "http://www.wikidata.org/prop/",
  ps: "http://www.wikidata.org/prop/statement/",
  pq: "http://www.wikidata.org/prop/qualifier/",
  sem: "http://semanticweb.cs.vu.nl/2009/11/sem/",
  prov: "http://www.w3.org/ns/prov#",
  dcterms: "http://purl.org/dc/terms/",
  skos: "http://www.w3.org/2004/02/skos/core#",
  owl: "http://www.w3.org/2002/07/owl#",
  rdf: "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
  rdfs: "http://www.w3.org/2000/01/rdf-schema#",
  xsd: "http://www.w3.org/2001/XMLSchema#",
} as const;

export type Prefix = keyof typeof PREFIXES;
/** A prefixed name. */
export type Name = `${Prefix}:${string}`;

export interface Literal {
  readonly value: string;
  readonly datatype: Name;
}

export type Term =
  /** Text, as `xsd:string`. */
  string | { readonly iri: string } | { readonly name: Name } | Literal;

/** A property whose value is null says nothing. */
export type Property = readonly [predicate: Name, object: Term | null];

/** Some of what is said of one subject. Every subject has an IRI, so that two exports can be compared and merged. */
export interface Description {
  readonly iri: string;
  readonly properties: readonly Property[];
}

/** For a type or role, which another model or a dump may spell in any way. */
export function nameIn(prefix: Prefix, word: string): Name {
  return `${prefix}:${encodeURIComponent(word)}`;
}

export function isA(name: Name): Property {
  return ["rdf:type", { name }];
}

export function boolean(value: boolean): Term {
  return { value: String(value), datatype: "xsd:boolean" };
}

export function integer(value: number): Term {
  return { value: String(value), datatype: "xsd:integer" };
}

const NO_EXPONENT = new Intl.NumberFormat("en-US", { useGrouping: false, maximumFractionDigits: 18 });

export function decimal(value: number): Term {
  return { value: NO_EXPONENT.format(value), datatype: "xsd:decimal" };
}

export function day(iso: string | null | undefined): Term | null {
  return iso ? { value: iso, datatype: "xsd:date" } : null;
}

/** No more precise than the text was: a year is not its first of January. */
export function dateTerm({ iso, earliest, latest }: DateValue): Literal {
  if (earliest === latest) return { value: earliest, datatype: "xsd:date" };
  if (/^\d{4}-\d\d$/.test(iso)) return { value: iso, datatype: "xsd:gYearMonth" };
  if (/^\d{4}$/.test(iso)) return { value: iso, datatype: "xsd:gYear" };
  return { value: `${earliest}/${latest}`, datatype: "tl:interval" };
}
