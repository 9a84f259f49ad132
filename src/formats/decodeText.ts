import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { UserError } from "../text/userError.js";
import { peek } from "./peek.js";

/**
 * Text without a byte-order mark, and with "\n" at each line's end. Node's own decoder is not used, since some of
 * its versions read windows-1252 as Latin-1 and so lose curly quotes and the euro sign.
 */
export async function* decodePieces(bytes: AsyncGenerator<Uint8Array>, label?: string): AsyncGenerator<string> {
  const { head, all } = await peek(bytes, 3);
  const decode = decoder(Buffer.concat(head), label);
  for await (const piece of all) yield decode(piece, true);
  yield decode(new Uint8Array(), false);
}

export function decodeText(bytes: Uint8Array, label?: string): string {
  const text = decoder(bytes, label)(bytes, false);
  checkIsText(text);
  return text;
}

/** A stray zero is let through, since cleaning drops it. */
export function checkIsText(text: string): void {
  const start = text.slice(0, 1000);
  if (start.split("\0").length - 1 <= Math.max(1, start.length / 100)) return;
  throw new UserError(
    "INVALID_FILE",
    "The file holds zero bytes, so it is not text, or is UTF-16 with no byte-order mark. Name it for its real format, or give its encoding.",
    "encoding",
  );
}

/** Gives the encoding's usual name. Throws a UserError. */
export function checkEncoding(label: string): string {
  const encoding = normalizeEncoding(label);
  if (encoding && encoding !== "replacement") return encoding;
  const message = `The encoding ${JSON.stringify(label)} is not known. Give one such as utf-8 or windows-1252.`;
  throw new UserError("INVALID_INPUT", message, "encoding");
}

function decoder(start: Uint8Array, label = "utf-8"): (bytes: Uint8Array, more: boolean) => string {
  const encoding = getBOMEncoding(start) ?? checkEncoding(label);
  const strict = new TextDecoder(encoding, { fatal: true });
  let afterReturn = false;
  return (bytes, stream) => {
    let text: string;
    try {
      text = strict.decode(bytes, { stream });
    } catch {
      const remedy = "Save it as UTF-8, or give its encoding, such as windows-1252";
      throw new UserError("INVALID_ENCODING", `The file is not ${encoding.toUpperCase()} text. ${remedy}.`, "encoding");
    }
    if (!text) return "";
    const rest = afterReturn && text.startsWith("\n") ? text.slice(1) : text;
    afterReturn = text.endsWith("\r");
    return rest.replace(/\r\n?/g, "\n");
  };
}
