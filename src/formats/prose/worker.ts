import { parentPort } from "node:worker_threads";
import { UserError } from "../../text/userError.js";
import { present } from "../present.js";
import type { ReadDocument } from "../readItem.js";
import type { ParseReply, ParseRequest } from "./workerMessages.js";

type Read = (request: ParseRequest) => ReadDocument | Promise<ReadDocument>;

const READERS: Readonly<Record<ParseRequest["format"], () => Promise<Read>>> = {
  markdown: async () => (await import("./readMarkdown.js")).readMarkdown,
  html: async () => (await import("./readHtml.js")).readHtml,
  pdf: async () => (await import("./pdf/readPdf.js")).readPdf,
  docx: async () => (await import("./readDocx.js")).readDocx,
};

async function answer(request: ParseRequest): Promise<ParseReply> {
  const read = await READERS[request.format]();
  try {
    return { document: present(await read(request)) };
  } catch (error) {
    if (error instanceof UserError) {
      const { code, message, field } = error as UserError;
      return { userError: { code, message, field } };
    }
    const cause = String((error as Error).message)
      .replace(/\p{Cc}+/gu, " ")
      .slice(0, 200);
    const message = `The file is damaged, or is not ${request.format.toUpperCase()} (${cause.replace(/\.$/, "")}).`;
    return { userError: { code: "INVALID_FILE", message } };
  }
}

// PDF.js leaves rejections behind on a damaged file, beside the one that it reports.
process.on("unhandledRejection", () => {});
parentPort!.on("message", (request: ParseRequest) => {
  answer(request).then(
    (reply) => parentPort!.postMessage(reply),
    // A library that does not load is no fault of the file's: it ends the thread, and the caller gets the error.
    (error: unknown) =>
      setImmediate(() => {
        throw error;
      }),
  );
});
