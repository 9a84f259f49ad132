import type { TypedDocumentNode } from "@graphql-typed-document-node/core";
import { type GraphQLFormattedError, print } from "graphql";
import { expect, onTestFinished } from "vitest";
import { startServer } from "../../src/http/startServer.js";
import { type TestKnowledge, testKnowledge } from "../knowledge/testKnowledge.js";

export interface Nodes<T> {
  readonly nodes: T[];
}

type Operation<Data> = string | TypedDocumentNode<Data, never>;

export interface TestApi extends TestKnowledge {
  readonly url: string;
  /** The data of an operation that must succeed. `$collection` is given. */
  readonly ask: <Data>(operation: Operation<Data>, variables?: object) => Promise<Data>;
  /** The first error of an operation that must fail. */
  readonly fail: (operation: string, variables?: object) => Promise<GraphQLFormattedError | undefined>;
  /** Stores a text in the test's collection, and gives its id. */
  readonly ingest: (text: string, fields?: object) => Promise<string>;
}

/** A real server on a free port. */
export async function testApi(allowedHosts: string[] = []): Promise<TestApi> {
  const test = await testKnowledge();
  const { collection } = test;
  const { url, close } = await startServer(test.knowledge, { host: "127.0.0.1", port: 0, allowedHosts });
  onTestFinished(close);

  async function post<Data>(operation: Operation<Data>, variables = {}) {
    const query = typeof operation === "string" ? operation : print(operation);
    const body = JSON.stringify({ query, variables: { collection, ...variables } });
    const response = await fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body });
    return (await response.json()) as { data: Data; errors?: GraphQLFormattedError[] };
  }
  const ask: TestApi["ask"] = async (operation, variables) => {
    const { data, errors } = await post(operation, variables);
    expect(errors).toBeUndefined();
    return data;
  };
  const ingest: TestApi["ingest"] = async (text, fields) => {
    const { ingestDocument } = await ask<{ ingestDocument: { document: { id: string } } }>(
      "mutation ($input: IngestDocumentInput!) { ingestDocument(input: $input) { document { id } } }",
      { input: { collection, text, ...fields } },
    );
    return ingestDocument.document.id;
  };
  return { ...test, url, ask, ingest, fail: async (query, variables) => (await post(query, variables)).errors?.[0] };
}
