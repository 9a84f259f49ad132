import { readFileSync } from "node:fs";
import { parse, validate } from "graphql";
import { expect, it } from "vitest";
import { schema } from "../../src/graphql/schema.js";

it("has valid operations in its manual", () => {
  const blocks = [...readFileSync("docs/graphql.md", "utf8").matchAll(/```graphql\n(.*?)```/gs)];
  expect(blocks.map(([, operation = ""]) => validate(schema, parse(operation)))).toEqual([[], []]);
});
