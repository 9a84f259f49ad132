import { extname } from "node:path";

const KNOWN_BY = {
  text: [".txt", ".text", "text/plain"],
  markdown: [".md", ".markdown", "text/markdown", "text/x-markdown"],
  html: [".html", ".htm", "text/html"],
  pdf: [".pdf", "application/pdf"],
  docx: [".docx", "application/vnd.openxmlformats-officedocument.wordprocessingml.document"],
  jsonl: [".jsonl", ".ndjson", "application/jsonl", "application/x-ndjson", "application/x-jsonlines"],
  csv: [".csv", "text/csv"],
  tsv: [".tsv", ".tab", "text/tab-separated-values"],
};

export type Format = keyof typeof KNOWN_BY;
export const FORMATS = Object.keys(KNOWN_BY) as readonly Format[];

/** The formats that hold one document a file. */
export type ProseFormat = Exclude<Format, "jsonl" | "csv" | "tsv">;

/** The name counts before the media type, which browsers and curl often get wrong. */
export function formatOf(name: string, mediaType?: string): Format | undefined {
  const knownBy = (sign = ""): Format | undefined =>
    FORMATS.find((format) => KNOWN_BY[format].includes(sign.trim().toLowerCase()));
  return knownBy(extname(name.replace(/\.gz$/i, ""))) ?? knownBy(mediaType?.split(";")[0]);
}
