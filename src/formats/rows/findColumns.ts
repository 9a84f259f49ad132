import { UserError } from "../../text/userError.js";
import { quoted } from "../quoted.js";
import type { ReadOptions, Role } from "../readItem.js";

/** The position of each field among a row's names. */
export type Columns = Partial<Record<Role, number>>;
export type ChosenColumns = NonNullable<ReadOptions["columns"]>;

// "created" and "updated" are left out: they tell when a record was made, not when its text was written.
const USUAL_NAMES: Readonly<Record<Role, readonly string[]>> = {
  text: ["text", "body", "content", "contents", "article", "fulltext", "bodytext", "articletext", "articlebody"],
  id: ["id", "externalid", "docid", "documentid", "articleid", "uuid"],
  title: ["title", "headline"],
  url: ["url", "link", "canonicalurl", "sourceurl"],
  date: [
    "date",
    "published",
    "publishedat",
    "publisheddate",
    "publishdate",
    "publicationdate",
    "pubdate",
    "datepublished",
  ],
};
export const ROLES = Object.keys(USUAL_NAMES) as readonly Role[];

const folded = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

/** The columns that could be a field. The field's own name, or the exact name chosen, rules out the others. */
export function candidates(names: readonly string[], role: Role, chosen: ChosenColumns): number[] {
  const choice = chosen[role];
  if (choice === "") return [];
  const where = (matches: (name: string) => boolean): number[] =>
    names.flatMap((name, k) => (matches(name) ? [k] : []));
  const free = (name: string): boolean =>
    !ROLES.some((other) => chosen[other] && folded(chosen[other]) === folded(name));
  const [best, others] =
    choice === undefined
      ? [
          where((name) => folded(name) === role && free(name)),
          where((name) => USUAL_NAMES[role].includes(folded(name)) && free(name)),
        ]
      : [where((name) => name === choice), where((name) => folded(name) === folded(choice))];
  return best.length > 0 ? best : others;
}

/** Throws a UserError where there is no text, or a field could be either of two columns. */
export function findColumns(names: readonly string[], chosen: ChosenColumns): Columns {
  const columns: Columns = {};
  for (const role of ROLES) {
    const found = candidates(names, role, chosen);
    if (found.length > 1) {
      const rivals = quoted(found.map((k) => names[k]!));
      throw new UserError(
        "INVALID_FILE",
        `The ${role} could be in any of ${rivals}. Choose the ${role} column.`,
        `${role}Column`,
      );
    }
    columns[role] = found[0];
  }
  if (columns.text === undefined) throw noColumn("text", names, chosen);
  return columns;
}

export function noColumn(role: Role, names: readonly string[], chosen: ChosenColumns): UserError {
  const wanted = chosen[role] ? quoted(chosen[role]) : `${role}, body or content`;
  const filled = names.filter(Boolean);
  const found = filled.length > 0 ? ` among ${quoted(filled)}` : "";
  return new UserError(
    "INVALID_FILE",
    `No column is named ${wanted}${found}. Choose the ${role} column.`,
    `${role}Column`,
  );
}
