import { UserError } from "../../text/userError.js";

export function bounded(field: string, value: number, least: number, most: number): number {
  if (value >= least && value <= most) return value;
  throw new UserError(
    field === "first" ? "INVALID_PAGE_SIZE" : "INVALID_INPUT",
    `\`${field}\` is ${value}, and must be from ${least} to ${most}.`,
    field,
  );
}
