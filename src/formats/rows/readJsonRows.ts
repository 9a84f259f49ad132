import { jsonLines } from "../../text/jsonLines.js";
import { UserError } from "../../text/userError.js";
import { checkIsText } from "../decodeText.js";
import { DEEPEST_JSON, LONGEST_ROW, MOST_COLUMNS } from "../limits.js";
import { peek } from "../peek.js";
import type { ReadOptions, RowOutcome } from "../readItem.js";
import { type Columns, findColumns, noColumn, ROLES } from "./findColumns.js";
import { isObject, rowDocument, rowOutcome } from "./rowDocument.js";

const ORDINARY_JSON = /^\s*(?:\[\s*[{\]]|\{[ \t]*\n)/;

export async function* readJsonRows(text: AsyncGenerator<string>, options: ReadOptions): AsyncGenerator<RowOutcome> {
  const { columns: chosen = {}, dateOrder } = options;
  const { head, all } = await peek(text, 16);
  const start = head.join("");
  checkIsText(start);
  if (ORDINARY_JSON.test(start)) {
    const message = "The file is JSON, not JSON Lines. Put each object on a line of its own, as `jq -c` does.";
    throw new UserError("INVALID_FILE", message);
  }

  let row = 0;
  let last: { names: string[]; columns: Columns } | undefined;
  let unseen = ROLES.filter((role) => chosen[role]);
  for await (const line of jsonLines(all, LONGEST_ROW)) {
    yield rowOutcome(line.number, ++row, () => {
      if ("fault" in line) throw badRow(line.fault);
      if (!isObject(line.value)) throw badRow("it is not an object");
      const names = Object.keys(line.value);
      if (names.length > MOST_COLUMNS) throw badRow(`it has more than ${MOST_COLUMNS.toLocaleString("en-US")} keys`);
      if (isDeeper(line.value, DEEPEST_JSON)) throw badRow(`it is nested more than ${DEEPEST_JSON} deep`);
      if (last?.names.length !== names.length || last.names.some((name, k) => name !== names[k]))
        last = { names, columns: findColumns(names, chosen) };
      const { columns } = last;
      unseen = unseen.filter((role) => columns[role] === undefined);
      return rowDocument(names, Object.values(line.value), columns, dateOrder);
    });
  }
  // Any one row may lack a key, so a misspelt choice shows only here.
  if (last && unseen[0]) throw noColumn(unseen[0], last.names, chosen);
}

function badRow(fault: string): UserError {
  return new UserError("INVALID_ROW", `Cannot read the row: ${fault}.`);
}

function isDeeper(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeper(inner, depth - 1));
}
