import fc from "fast-check";
import { expect, it } from "vitest";
import { charFragments } from "../../../src/exports/rdf/charFragments.js";
import { checkBase, sameAs, toIri } from "../../../src/exports/rdf/iris.js";
import { SYNTAXES } from "../../../src/exports/rdf/syntaxes.js";
import { decimal } from "../../../src/exports/rdf/terms.js";
import { load } from "./sparql.js";

it.each([
  ["Q42", "http://www.wikidata.org/entity/Q42"],
  ["https://www.wikidata.org/wiki/Q42", "http://www.wikidata.org/entity/Q42"],
  ["http://dbpedia.org/resource/Zoë_(name)", "http://dbpedia.org/resource/Zoë_(name)"],
  ["urn:isni:0000", "urn:isni:0000"],
  ["http://[::1]:80/a", "http://[::1]:80/a"],
  ["crm:12", null],
  ["Q42b", null],
  ["http://a b/", null],
])("takes the external id %s for %s", (externalId, iri) => expect(sameAs(externalId)).toBe(iri));

it.each([
  "kb/",
  "https://example.com",
  "https://example.com/kb#",
  "https://example.com/?a=/",
  "https://a:b@example.com/",
  "http://example.com/> <x/",
  "owl:",
])("refuses the base %s", (base) => expect(() => checkBase(base)).toThrow("The base must be"));

it("writes any URL and any text so that both formats give them back", () => {
  const piece = fc.oneof(
    fc.constantFrom(...'/?#%[]@:.\\ "<>\n', "..", "%41", "//"),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const start = fc.constantFrom("http://", "http://example.com/", "file:///", "urn:", "s3://", "x://[");
  const url = fc.tuple(start, fc.array(piece, { maxLength: 8 })).map(([first, rest]) => first + rest.join(""));
  const check = fc.property(url, fc.string({ unit: "binary" }), (given, text) => {
    const iri = toIri(given) ?? "urn:none";
    for (const name of ["nq", "jsonld"] as const) {
      const { opening, write, closing } = SYNTAXES[name];
      const quads = load(opening + write({ iri, properties: [["rdfs:label", text]] }) + closing, name).match();
      expect(quads.map(({ subject, object }) => [subject.value, object.value])).toEqual([[iri, text]]);
    }
  });
  fc.assert(check, { seed: 5147, numRuns: 1000 });
});

it("writes decimals without an exponent", () => {
  expect([1e21, 1e-7, 0.875].map(decimal)).toMatchObject(
    ["1000000000000000000000", "0.0000001", "0.875"].map((value) => ({ value })),
  );
});

it("counts an emoji and a CRLF as one character each, and a byte-order mark as none", () => {
  const fragmentOf = charFragments("\ufeff💍\r\nab\r\ncd");
  expect([fragmentOf({ start: 0, end: 2 }), fragmentOf({ start: 4, end: 10 })]).toEqual(["#char=0,1", "#char=2,7"]);
});
