import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import busboy from "busboy";
import type { Request, RequestHandler, Response } from "express";
import { z } from "zod";
import { mustReach, mustWrite } from "../access/grant.js";
import { checkEncoding } from "../formats/decodeText.js";
import { tooLarge } from "../formats/limits.js";
import { AS_PARAMETER } from "../formats/namingSetting.js";
import { FORMATS, readDocuments, type Source } from "../formats/readDocuments.js";
import type { JobInput } from "../jobs/draftJob.js";
import { FromFiles } from "../jobs/fromFiles.js";
import { type Jobs, MAX_JOB_DOCUMENTS } from "../jobs/jobs.js";
import { checkCollection, DEFAULT_COLLECTION } from "../knowledge/acceptDocument.js";
import { breathe } from "../text/breathe.js";
import { parseDocumentDate } from "../text/documentDate.js";
import { UserError } from "../text/userError.js";
import { grantOf } from "./authenticate.js";
import { statusOf } from "./refuse.js";

export const MAX_UPLOAD_BYTES = 50_000_000;
export const MAX_UNPACKED_BYTES = 100_000_000;
export const MAX_FILES = 1000;
/** Each is held in memory until its job is stored. */
const MOST_AT_ONCE = 4;
const PREVIEWED = 10;

const flag = z.enum(["true", "false"]).optional();
const text = z.string().optional();
const parameters = z.strictObject({
  ...{
    collection: z.string().default(DEFAULT_COLLECTION),
    filename: text,
    date: text,
    encoding: text,
    wikidata: flag,
    lazy: flag,
    preview: flag,
  },
  ...{ textColumn: text, idColumn: text, titleColumn: text, urlColumn: text, dateColumn: text },
  format: z.enum(FORMATS).optional(),
  dateOrder: z.enum(["dmy", "mdy"]).optional(),
});
type Parameters = z.infer<typeof parameters>;

/** `POST /upload` makes one job of the files in a form, or of the body itself. A request that is refused stores nothing. */
export function upload(jobsOf: (response: Response) => Jobs): RequestHandler {
  let running = 0;
  return async (request, response) => {
    running++;
    try {
      const given = parametersOf(request);
      mustWrite(grantOf(response));
      mustReach(grantOf(response), given.collection);
      if (running > MOST_AT_ONCE)
        throw new UserError("RATE_LIMITED", `${MOST_AT_ONCE} uploads are under way. Send it again shortly.`);
      const files = await receive(request, given.filename);
      const inputs = await inputsOf(files, given);
      if (given.preview === "true") return void response.json(previewOf(inputs));
      const job = await jobsOf(response).submit(given.collection, inputs, files.map(({ name }) => name).join(", "));
      const { id, state, total, failed } = job;
      response.status(202).json({ job: { id, state, total, failed } });
    } catch (error) {
      if (error instanceof UserError && statusOf(error as UserError) === 429) response.set("Retry-After", "5");
      throw error;
    } finally {
      running--;
    }
  };
}

function previewOf(inputs: readonly JobInput[]): object {
  const items = inputs.slice(0, PREVIEWED).map((input) => {
    if ("error" in input)
      return { place: input.place, error: { code: input.error.code, message: input.error.message } };
    const { externalId, title, date, url, metadata, text } = input;
    return { place: input.place, document: { externalId, title, date, url, metadata, text } };
  });
  return { total: inputs.length, items };
}

function parametersOf(request: Request): Parameters {
  const { data, error } = parameters.safeParse(request.query);
  if (error) {
    const { path, message } = error.issues[0]!;
    throw new UserError(
      "INVALID_INPUT",
      `${path.length > 0 ? `${path.join()}: ` : ""}${message}. The parameters are ${Object.keys(parameters.shape).join(", ")}.`,
    );
  }
  return {
    ...data,
    collection: checkCollection(data.collection),
    encoding: data.encoding === undefined ? undefined : checkEncoding(data.encoding),
    date: data.date === undefined ? undefined : parseDocumentDate(data.date),
  };
}

async function receive(request: Request, filename = "upload"): Promise<Source[]> {
  const refusal = new UserError(
    "BODY_TOO_LARGE",
    `An upload may have ${MAX_UPLOAD_BYTES / 1e6} MB. Split it, or use \`throughline ingest --url\`.`,
  );
  if (Number(request.headers["content-length"]) > MAX_UPLOAD_BYTES) throw refusal;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > MAX_UPLOAD_BYTES) {
        request.res?.set("Connection", "close");
        throw refusal;
      }
      chunks.push(chunk);
    }
    const stream = Readable.from(chunks);
    return request.is("multipart/form-data")
      ? await filesIn(stream, request)
      : [{ name: filename, mediaType: request.headers["content-type"], stream }];
  } catch (error) {
    throw error instanceof UserError
      ? error
      : new UserError("BAD_REQUEST", `The upload cannot be read: ${(error as Error).message}.`);
  }
}

async function filesIn(body: Readable, { headers }: Request): Promise<Source[]> {
  const files: Source[] = [];
  const form = busboy({ headers, defParamCharset: "utf8", limits: { files: MAX_FILES } });
  const stop = (code: string, message: string) => (): unknown => form.destroy(new UserError(code, message));
  form.on("filesLimit", stop("BODY_TOO_LARGE", `An upload may have ${MAX_FILES} files. Split it.`));
  form.on(
    "field",
    stop(
      "INVALID_INPUT",
      "The form may hold only files. Give settings such as the collection in the URL: /upload?collection=news.",
    ),
  );
  form.on("file", (_, file, { filename = "upload", mimeType }) => {
    const chunks: Buffer[] = [];
    // Busboy says text/plain of a part that declares no type, so that tells nothing.
    files.push({
      name: filename,
      mediaType: mimeType === "text/plain" ? undefined : mimeType,
      stream: Readable.from(chunks),
    });
    file.on("data", (chunk: Buffer) => chunks.push(chunk)).on("error", () => {});
  });
  await pipeline(body, form);
  if (files.length === 0) throw new UserError("INVALID_INPUT", "The form holds no file.");
  return files;
}

async function inputsOf(files: readonly Source[], given: Parameters): Promise<JobInput[]> {
  const { format, encoding, dateOrder, date } = given;
  const named = {
    text: given.textColumn,
    id: given.idColumn,
    title: given.titleColumn,
    url: given.urlColumn,
    date: given.dateColumn,
  };
  const columns = Object.fromEntries(Object.entries(named).filter(([, name]) => name !== undefined));
  const fromFiles = new FromFiles(
    { date, wikidata: given.wikidata === "true", lazy: given.lazy === "true" },
    AS_PARAMETER,
  );
  const inputs: JobInput[] = [];
  let [size, unpacked] = [0, 0];
  // Blank lines and markup make no text, but take time all the same.
  const onBytes = (count: number): void => {
    if ((unpacked += count) > MAX_UNPACKED_BYTES) throw tooLarge(MAX_UNPACKED_BYTES, "With this file, the upload");
  };
  for (const file of files) {
    for await (const item of readDocuments(file, {
      format,
      encoding,
      dateOrder,
      columns,
      maxBytes: MAX_UNPACKED_BYTES,
      onBytes,
    })) {
      await breathe();
      if ("error" in item && item.error.code === "FILE_TOO_LARGE")
        throw new UserError("FILE_TOO_LARGE", `${item.place}: ${item.error.message}`);
      size += "document" in item ? Buffer.byteLength(JSON.stringify(item.document)) : 0;
      if (inputs.push(fromFiles.input(item, { title: file.name })) > MAX_JOB_DOCUMENTS || size > MAX_UNPACKED_BYTES) {
        throw new UserError(
          "FILE_TOO_LARGE",
          `An upload may hold ${MAX_JOB_DOCUMENTS} documents and ${MAX_UNPACKED_BYTES / 1e6} MB of text. Split it, or use \`throughline ingest --url\`.`,
        );
      }
    }
  }
  return inputs;
}
