import type { Span } from "../../text/span.js";

export function spanKey({ start, end }: Span): string {
  return `${start}-${end}`;
}
