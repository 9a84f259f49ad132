import { expect, it } from "vitest";
import { namesAgree } from "../../src/text/names.js";

it.each([
  ["Ana Reis", "Reis", "PERSON", true],
  ["Ana Reis", "A. Reis", "PERSON", true],
  ["Zoë Marsh", "ZOE MARSH", "PERSON", true],
  ["Ana Reis", "Bo Reis", "PERSON", false],
  ["Elco Inc.", "Elco", "ORGANIZATION", true],
  ["Federal Trade Commission", "F.T.C.", "ORGANIZATION", true],
  ["Halvorsen Marine", "Baltic Marine", "ORGANIZATION", false],
  ["Canada", "Canadian", "GPE", true],
])("%s and %s", (a, b, type, agree) => {
  expect([namesAgree(a, b, type), namesAgree(b, a, type)]).toEqual([agree, agree]);
});
