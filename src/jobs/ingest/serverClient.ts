import { setTimeout } from "node:timers/promises";
import { JOB_OUTCOMES } from "../../store/jobRecords.js";
import { UserError } from "../../text/userError.js";
import type { JobClient, JobStatus } from "./jobClient.js";

const STATUS = `id state ${JOB_OUTCOMES.join(" ")}`;
/** How long a server that has answered before may be away, as for a restart. */
const PATIENCE_MS = 120_000;
const REQUEST_MS = 120_000;
const HINTS: Readonly<Record<string, string>> = {
  UNAUTHENTICATED: " Put your key in THROUGHLINE_API_KEY.",
  FORBIDDEN: " Check --collection, and that the key in THROUGHLINE_API_KEY was made with --write.",
};

interface Answer<Data> {
  readonly data?: Data;
  readonly errors?: readonly { readonly message: string; readonly extensions?: { readonly code?: string } }[];
}

interface Payload {
  readonly job: JobStatus;
  readonly userErrors: readonly { readonly code: string; readonly message: string; readonly field: string | null }[];
}

interface ErrorPage {
  readonly nodes: { index: number; message: string }[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string };
}

export interface Waiting {
  /** Once it is aborted, a server that is away is not waited for. */
  readonly signal?: AbortSignal;
  readonly say?: (message: string) => void;
}

/** Sends jobs through a server's GraphQL API. `address` is that of the server, or of its /graphql. */
export function serverClient(address: string, key: string | undefined, { signal, say }: Waiting = {}): JobClient {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new UserError("BAD_SETTING", "--url must look like http://127.0.0.1:4000, and hold no credentials.");
  }
  if (key !== undefined && !/^[!-~]+$/.test(key))
    throw new UserError("BAD_SETTING", "THROUGHLINE_API_KEY holds characters that no key has.");
  url.pathname = url.pathname.replace(/\/*(graphql)?\/*$/, "/graphql");
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  let known = false;

  async function ask<Data>(query: string, variables: object): Promise<Data> {
    const body = JSON.stringify({ query, variables });
    for (let began = Date.now(), said = false; ;) {
      const response = await fetch(url!, {
        method: "POST",
        headers,
        body,
        redirect: "error",
        signal: AbortSignal.timeout(REQUEST_MS),
      }).catch((error: Error) => error);
      const answer =
        response instanceof Error ? null : ((await response.json().catch(() => null)) as Answer<Data> | null);
      const [fault] = answer?.errors ?? [];
      if (answer?.data && !fault) {
        known = true;
        return answer.data;
      }
      const status = response instanceof Error ? 0 : response.status;
      const cutOff = status === 0 || (status === 200 && !answer);
      const away =
        known && !signal?.aborted && (cutOff || status > 500 || fault?.extensions?.code === "STORE_UNAVAILABLE");
      if ((status !== 429 && !away) || Date.now() - began > PATIENCE_MS) throw refusal(url!, response, fault);
      if (away && !said) say?.(`The server is unavailable. Trying again for ${PATIENCE_MS / 1000} seconds.`);
      said ||= away;
      await setTimeout(1000 * (Number(status && (response as Response).headers.get("retry-after")) || 1));
    }
  }

  async function mutate(declared: string, call: string, variables: object, fields = ""): Promise<JobStatus> {
    const { result } = await ask<{ result: Payload }>(
      `mutation (${declared}) { result: ${call} { ${fields} userErrors { code message field } } }`,
      variables,
    );
    const [refused] = result.userErrors;
    if (refused) throw new UserError(refused.code, refused.message, refused.field ?? undefined);
    return result.job;
  }

  return {
    submit(collection, sent, name) {
      const inputs = sent.map(({ text, externalId, title, url, date, metadata, wikidata, lazy }) => ({
        ...{ collection, text, externalId, title, url, date, metadata, wikidata },
        extraction: lazy ? "LAZY" : "EAGER",
      }));
      return mutate(
        "$inputs: [IngestDocumentInput!]!, $name: String",
        "ingestDocuments(inputs: $inputs, name: $name)",
        { inputs, name },
        `job { ${STATUS} }`,
      );
    },
    async statuses(ids) {
      const query = `query (${ids.map((_, k) => `$j${k}: ID!`).join()}) { ${ids.map((_, k) => `j${k}: job(id: $j${k}) { ${STATUS} }`).join(" ")} }`;
      return Object.values(
        await ask<Record<string, JobStatus | null>>(query, Object.fromEntries(ids.map((id, k) => [`j${k}`, id]))),
      );
    },
    async errors(id) {
      const query =
        "query ($id: ID!, $after: String) { job(id: $id) { errors(first: 1000, after: $after) { nodes { index message } pageInfo { hasNextPage endCursor } } } }";
      const all: ErrorPage["nodes"] = [];
      for (let after: string | undefined; ;) {
        const { job } = await ask<{ job: { errors: ErrorPage } | null }>(query, { id, after });
        all.push(...(job?.errors.nodes ?? []));
        if (!job?.errors.pageInfo.hasNextPage) return all;
        after = job.errors.pageInfo.endCursor;
      }
    },
    cancel: (id) => mutate("$id: ID!", "cancelJob(id: $id)", { id }),
    delete: (id) => mutate("$id: ID!", "deleteJob(id: $id)", { id }),
  };
}

function refusal(
  url: URL,
  response: Response | Error,
  fault: NonNullable<Answer<unknown>["errors"]>[number] | undefined,
): UserError {
  if (response instanceof Error) {
    const cause = (response.cause ?? response) as NodeJS.ErrnoException;
    return new UserError(
      "SERVER_UNAVAILABLE",
      `Cannot reach ${url.href} (${cause.message || cause.code}). Check that the server is running, and --url.`,
    );
  }
  if (response.status === 413)
    return new UserError("BODY_TOO_LARGE", `${url.href}, or a proxy in front of it, refuses a request of this size.`);
  const hint = HINTS[fault?.extensions?.code ?? ""] ?? "";
  const message = fault?.message ?? `It answered ${response.status}, and not as Throughline does. Check --url.`;
  return new UserError(fault?.extensions?.code ?? "SERVER_REFUSED", `${url.href}: ${message}${hint}`);
}
