import { Cell } from "./cell.js";
import type { Operation } from "./gql.js";
import { authorization, keyRefused } from "./key.js";

/** An operation as it is sent, and shown. */
export interface Query {
  readonly query: string;
  readonly variables: object;
}

/** Goes up whenever this page has changed the store, so that all that is shown loads again. */
export const revision = new Cell(0);

export function queryOf<Variables extends object>(
  operation: Operation<unknown, Variables>,
  variables: NoInfer<Variables>,
): Query {
  return { query: operation.definitions.join("\n\n"), variables };
}

/** What the server answered in place of doing it. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly code: string | undefined,
  ) {
    super(message);
  }
}

interface Refused {
  readonly errors?: { message: string; extensions?: { code?: string } }[];
}

/** Every route of the server refuses in the shape of a GraphQL error. */
export async function post<Answer>(path: string, body: string | FormData, signal?: AbortSignal): Promise<Answer> {
  const headers = { ...authorization(), ...(typeof body === "string" && { "Content-Type": "application/json" }) };
  const response = await fetch(path, { method: "POST", headers, body, signal }).catch(() => {
    throw new Error("The server does not answer. Check that it is running, and that you are connected.");
  });
  if (response.status === 401) keyRefused();
  const answer = (await response.json().catch(() => null)) as (Answer & Refused) | null;
  const [error] = answer?.errors ?? [];
  if (error) throw new Refusal(error.message, error.extensions?.code);
  if (!answer || !response.ok) throw new Error(`The server's answer cannot be read (HTTP ${response.status}).`);
  return answer;
}

export async function request<Data, Variables extends object>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  signal?: AbortSignal,
): Promise<Data> {
  return (await post<{ data: Data }>("graphql", JSON.stringify(queryOf(operation, variables)), signal)).data;
}

/** Runs a mutation whose field is aliased `result`, and throws its refusal. */
export async function mutate<
  Result extends { userErrors: { message: string; code?: string }[] },
  Variables extends object,
>(operation: Operation<{ result: Result }, Variables>, variables: NoInfer<Variables>): Promise<Result> {
  const { result } = await request(operation, variables);
  const [first] = result.userErrors;
  if (first) throw new Refusal(result.userErrors.map(({ message }) => message).join(" "), first.code);
  return result;
}
