import { once } from "node:events";
import type { Response } from "express";
import { log } from "../observability/log.js";

export interface Download {
  readonly fileName: string;
  readonly mediaType: string;
  readonly pieces: AsyncIterable<string>;
}

/**
 * Sends a file no faster than the client takes it, and asks for no more once the client has left. A failure before
 * the first piece is thrown, for the caller to answer. A later one is logged and breaks the connection.
 */
export async function streamResponse(response: Response, { fileName, mediaType, pieces }: Download): Promise<void> {
  const left = new AbortController();
  response.once("close", () => left.abort());
  const describe = (): void => void (response.headersSent || response.attachment(fileName).type(mediaType));
  try {
    for await (const piece of pieces) {
      if (response.closed) return;
      describe();
      if (response.req.method === "HEAD") break;
      if (!response.write(piece)) await once(response, "drain", { signal: left.signal });
    }
    describe();
    response.end();
  } catch (error) {
    if (response.closed) return;
    if (!response.headersSent) throw error;
    log.error({ err: error }, "download failed");
    // In HTTP/1.0, which some proxies speak, a connection that is merely closed ends a whole file.
    response.socket?.resetAndDestroy();
  }
}
