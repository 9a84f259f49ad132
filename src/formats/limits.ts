import { UserError } from "../text/userError.js";
import type { ProseFormat } from "./format.js";

export const MB = 1_000_000;

/** In bytes, once gzip is undone. */
export const LARGEST_FILE: Readonly<Record<ProseFormat, number>> = {
  text: 8 * MB,
  markdown: 8 * MB,
  html: 16 * MB,
  pdf: 100 * MB,
  docx: 100 * MB,
};
export const LARGEST_UNZIPPED_DOCX = 128 * MB;
export const LARGEST_DOCX_XML = 32 * MB;
/** In characters: room for the longest text with every character escaped as \uXXXX. */
export const LONGEST_ROW = 8_000_000;
export const MOST_COLUMNS = 16_384;
export const DEEPEST_JSON = 64;
export const DEEPEST_HTML = 512;
export const MOST_HTML_ELEMENTS = 200_000;

export interface ParserLimits {
  readonly seconds: number;
  /** Resident memory of the whole parser process. */
  readonly megabytes: number;
}
export const PARSER_LIMITS: ParserLimits = { seconds: 60, megabytes: 1024 };

export function tooLarge(limit: number, subject = "The file"): UserError {
  const size = limit % MB === 0 ? `${limit / MB} MB` : `${limit.toLocaleString("en-US")} bytes`;
  return new UserError("FILE_TOO_LARGE", `${subject} is over the limit of ${size} unpacked. Split it into parts.`);
}
