import { gzipSync } from "node:zlib";
import { describe, expect, it, vi } from "vitest";
import { subscriber } from "../graphql/subscriber.js";
import { testApi } from "../graphql/testApi.js";
import { everything } from "../knowledge/testCollection.js";
import { LIND } from "../knowledge/testKnowledge.js";
import { working } from "./working.js";

const SUBMIT =
  "mutation ($inputs: [IngestDocumentInput!]!) { ingestDocuments(inputs: $inputs) { job { id state } userErrors { code } } }";

describe("ingestDocuments", () => {
  it("gives a job that can be cancelled, retried, followed to its end and deleted", async () => {
    const api = await testApi();
    const { ask, url, collection } = api;
    const { job } = (
      await ask(SUBMIT, {
        inputs: [
          { collection, text: LIND },
          { collection, text: LIND, externalId: "b", date: "soon" },
        ],
      })
    ).ingestDocuments;
    const change = async (name: string, fields = "job { state }") =>
      (await ask(`mutation ($id: ID!) { ${name}(id: $id) { ${fields} userErrors { code } } }`, job))[name];
    expect([job.state, await change("retryJob"), await change("cancelJob"), await change("retryJob")]).toMatchObject([
      "QUEUED",
      { userErrors: [{ code: "WRONG_STATE" }] },
      { job: { state: "CANCELLED" } },
      { job: { state: "QUEUED" } },
    ]);

    const seen = [];
    for await (const { data } of subscriber(url)(
      "subscription ($id: ID!) { job(id: $id) { state progress created errors { nodes { index externalId code } } } }",
      job,
    )) {
      if (seen.push(data.job) === 1) working(api);
    }
    const errors = { nodes: [{ index: 1, externalId: "b", code: "INVALID_DATE" }] };
    expect([seen[0], seen.at(-1)]).toEqual([
      { state: "QUEUED", progress: 0.5, created: 0, errors },
      { state: "FAILED", progress: 1, created: 1, errors },
    ]);

    const list =
      "query ($collection: String, $id: ID!) { jobs(collection: $collection, state: FAILED) { totalCount } node(id: $id) { __typename } }";
    expect(await ask(list, job)).toEqual({ jobs: { totalCount: 1 }, node: { __typename: "Job" } });
    await change("deleteJob", "deletedId");
    expect(await ask(list, job)).toEqual({ jobs: { totalCount: 0 }, node: null });
  });

  it("refuses inputs of several collections", async () => {
    const { ask, collection } = await testApi();
    const { ingestDocuments } = await ask(SUBMIT, { inputs: [{ collection, text: LIND }, { text: LIND }] });
    expect(ingestDocuments).toEqual({ job: null, userErrors: [{ code: "INVALID_INPUT" }] });
  });
});

describe("an upload", () => {
  function formOf(count: number, name: string, content: BlobPart): FormData {
    const form = new FormData();
    for (let k = 0; k < count; k++) form.append("file", new Blob([content]), name);
    return form;
  }

  async function uploader() {
    const api = working(await testApi());
    const post = async (query: string, body: BodyInit, headers = {}) => {
      const response = await fetch(new URL(`/upload?collection=${api.collection}&${query}`, api.url), {
        method: "POST",
        body,
        headers,
      });
      return { status: response.status, ...(await response.json()) };
    };
    return { ...api, post };
  }

  it("shows what files hold, and stores nothing, with preview=true", async () => {
    const { post, store, collection } = await uploader();
    const rows = Array.from({ length: 11 }, (_, k) => `Ana left on day ${k}.,Exit ${k},2020-01-02`);
    const form = new FormData();
    form.append("file", new Blob(["no picture"]), "photo.png");
    form.append("file", new Blob([["text,title,date", ...rows].join("\n")]), "exits.csv");
    const { status, total, items } = await post("preview=true", form);
    expect([status, total, items.length]).toEqual([200, 12, 10]);
    expect(items.slice(0, 2)).toMatchObject([
      { place: "photo.png", error: { code: "UNKNOWN_FORMAT" } },
      { place: "exits.csv, line 2", document: { text: "Ana left on day 0.", title: "Exit 0", date: "2020-01-02" } },
    ]);
    expect(await store.count("job", { collection })).toBe(0);
  });

  it("makes a job of a form's files or of its body", async () => {
    const { post, store, collection } = await uploader();
    const form = new FormData();
    form.append("file", new Blob([LIND]), "Résumé.txt");
    form.append("file", new Blob(["no picture"]), "photo.png");
    const { status, job } = await post("date=2020-01-02", form);
    expect([status, job]).toMatchObject([202, { total: 2, failed: 1 }]);
    expect(await everything(store, "failure", { jobId: job.id })).toMatchObject([
      { place: "photo.png", code: "UNKNOWN_FORMAT", message: expect.stringContaining("(?format=).") },
    ]);
    await post("textColumn=story&lazy=true", gzipSync("story,title\nAna Reis left Elco.,Exit\n"), {
      "content-type": "text/csv",
    });

    await vi.waitUntil(async () => (await store.count("document", { collection })) === 2, { timeout: 30_000 });
    const documents = await everything(store, "document", { collection });
    expect(documents.map(({ title, date, modelVersion }) => [title, date, modelVersion !== null]).sort()).toEqual([
      ["Exit", null, false],
      ["Résumé.txt", "2020-01-02", true],
    ]);
  });

  it.each<[string, string, () => BodyInit, object, number, string]>([
    ["an unknown parameter", "colour=red", () => LIND, {}, 400, "INVALID_INPUT"],
    ["an unknown encoding", "encoding=foo&format=text", () => LIND, {}, 400, "INVALID_INPUT"],
    ["too many files", "", () => formOf(1001, "a.txt", "Ana left."), {}, 413, "BODY_TOO_LARGE"],
    [
      "files that unpack to too much between them",
      "",
      () => formOf(13, "a.txt", gzipSync(Buffer.alloc(7_900_000, " "))),
      {},
      413,
      "FILE_TOO_LARGE",
    ],
    ["a bad date", "date=soon", () => LIND, {}, 400, "INVALID_DATE"],
    [
      "a form that is cut short",
      "",
      () => "--x\r\nContent-Disposition: form-data; name=f; filename=a.txt\r\n\r\nAna",
      { "content-type": "multipart/form-data; boundary=x" },
      400,
      "BAD_REQUEST",
    ],
    [
      "a file that unpacks to too much",
      "filename=a.txt.gz",
      () => gzipSync(Buffer.alloc(9_000_000, "a ")),
      {},
      413,
      "FILE_TOO_LARGE",
    ],
    ["too many rows", "filename=a.csv", () => `text\n${"Ana left.\n".repeat(50_001)}`, {}, 413, "FILE_TOO_LARGE"],
  ])("stores nothing of %s", async (_, query, body, headers, status, code) => {
    const { post, store, collection } = await uploader();
    expect(await post(query, body(), headers)).toMatchObject({ status, errors: [{ extensions: { code } }] });
    expect(await store.count("job", { collection })).toBe(0);
  });
});
