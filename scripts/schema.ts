// `write` prints the SDL. `check` fails where the committed SDL is out of date or breaks the released one.
import { readFileSync, writeFileSync } from "node:fs";
import { buildSchema, findBreakingChanges, lexicographicSortSchema, printSchema } from "graphql";
import { schema } from "../src/graphql/schema.js";

const CURRENT = "schema/schema.graphql";
const RELEASED = "schema/released.graphql";
const sdl = `${printSchema(lexicographicSortSchema(schema))}\n`;

if (process.argv[2] === "write") {
  writeFileSync(CURRENT, sdl);
} else {
  const faults = findBreakingChanges(buildSchema(readFileSync(RELEASED, "utf8")), buildSchema(sdl)).map(
    ({ description }) => `Breaking change since ${RELEASED}: ${description}`,
  );
  if (readFileSync(CURRENT, "utf8") !== sdl) faults.push(`${CURRENT} is out of date. Run \`npm run schema\`.`);
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
