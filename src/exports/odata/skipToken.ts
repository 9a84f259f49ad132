import { z } from "zod";
import type { Table } from "../../store/flat/table.js";
import { digest } from "../../store/ids.js";
import type { Options } from "./queryOptions.js";
import { invalid } from "./refusals.js";

const bookmark = z.object({
  position: z.tuple([z.string().min(1), z.int().nonnegative()]).readonly(),
  /** The count of the first page, which the others repeat. */
  count: z.int().nonnegative().optional(),
  ordered: z
    .object({
      recordId: z.string(),
      /** The row's values under `$orderby`, or their digest if they are too long for an address. */
      values: z.union([z.array(z.union([z.string(), z.number(), z.boolean(), z.null()])).readonly(), z.string()]),
      window: z.string().optional(),
    })
    .optional(),
});

/** The last row of a page, from which the next goes on. */
export type Bookmark = z.infer<typeof bookmark>;

export function writeSkipToken(table: Table, options: Options, mark: Bookmark): string {
  const content = Buffer.from(JSON.stringify(mark)).toString("base64url");
  return `${content}.${checksum(table, options, content)}`;
}

export function readSkipToken(table: Table, options: Options): Bookmark | undefined {
  if (options.$skiptoken === undefined) return undefined;
  const [content = "", sum] = options.$skiptoken.split(".");
  const refusal = invalid("This $skiptoken is not one of this query. Follow @odata.nextLink just as it is.");
  if (sum !== checksum(table, options, content)) throw refusal;
  try {
    return bookmark.parse(JSON.parse(Buffer.from(content, "base64url").toString()));
  } catch {
    throw refusal;
  }
}

/** Catches a token that was cut short or used with another query. It is no secret: a token grants nothing. */
function checksum({ name }: Table, { $filter, $orderby }: Options, content: string): string {
  return digest(name, $filter, $orderby, content).slice(0, 8);
}
