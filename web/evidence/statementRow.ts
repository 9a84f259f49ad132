import { groupBy } from "../../src/text/groupBy.js";
import type { ClaimFragment, PooledFragment } from "../api/operations.generated.js";
import type { Row } from "../parts/csvFile.js";
import type { Argument } from "./claims.js";

/** A statement in a spreadsheet: a column for each role, and for the value of a date or a sum. */
export function statementRow(statement: ClaimFragment | PooledFragment, more: Row): Row {
  const { id, type, status, confidence, crossSentence } = statement;
  const roles = [...groupBy<Argument, string>(statement.arguments, ({ role }) => role)].flatMap(([role, fillers]) => {
    const cells = {
      "": fillers.map(({ name }) => name),
      _iso: fillers.flatMap(({ date }) => date?.iso ?? []),
      _amount: fillers.flatMap(({ money }) => money?.amount ?? []),
      _currency: fillers.flatMap(({ money }) => money?.currency ?? []),
    };
    return Object.entries(cells)
      .filter(([, values]) => values.length > 0)
      .map(
        ([suffix, values]) => [`role_${role}${suffix}`, values.length > 1 ? values.join(" | ") : values[0]] as const,
      );
  });
  const ended = "ended" in statement ? statement.ended : undefined;
  return { id, type, status, ended, confidence, cross_sentence: crossSentence, ...more, ...Object.fromEntries(roles) };
}
