import { readdirSync, readFileSync } from "node:fs";
import { parse, validate } from "graphql";
import { expect, it } from "vitest";
import { schema } from "../../src/graphql/schema.js";

it("has valid operations in its manual", () => {
  const pages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((page) =>
    page.endsWith(".md"),
  );
  const operations = pages.flatMap((page) => [...readFileSync(page, "utf8").matchAll(/```graphql\n(.*?)```/gs)]);
  expect(operations.length).toBeGreaterThan(10);
  expect(operations.flatMap(([, operation]) => validate(schema, parse(operation)))).toEqual([]);
});
