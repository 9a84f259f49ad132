import { Neo4jError } from "neo4j-driver";
import { UserError } from "../../text/userError.js";

const UNREACHABLE = "It cannot be reached. Check that it is running and that NEO4J_URI is right.";

const EXPLANATIONS: readonly (readonly [code: RegExp, explanation: string])[] = [
  [/^(ServiceUnavailable|SessionExpired|ProtocolError)$|DatabaseUnavailable/, UNREACHABLE],
  [/Security\.Unauthorized/, "It refused the sign-in. Check NEO4J_USERNAME and NEO4J_PASSWORD."],
  [/AuthenticationRateLimit/, "It has seen too many wrong passwords. Check NEO4J_PASSWORD and wait a few seconds."],
  [/CredentialsExpired/, "Its password must be changed before first use."],
  [/Security\.Forbidden/, "This user lacks a privilege: it must read, write, and create indexes and constraints."],
  [/DatabaseNotFound/, "It has no such database. Check NEO4J_DATABASE."],
  [/TransientError|Transaction\.(Terminated|LockClientStopped)/, "It is busy or shutting down. Try again."],
];

/** Turns a fault of the connection or the set-up into a UserError, and leaves any other as it is. */
export function explainNeo4jError(error: unknown, store: string): unknown {
  if (!(error instanceof Neo4jError)) return error;
  if (/OutOfMemory|TransactionMemoryLimit/.test(error.code)) {
    return new UserError("STORE_OUT_OF_MEMORY", `${store} ran out of memory. Raise its server.memory.heap.max_size.`);
  }
  // The driver gives no code where a peer is silent or does not speak Bolt.
  const explanation = /acquisition timed out|responded HTTP|unknown Bolt protocol/i.test(error.message)
    ? UNREACHABLE
    : EXPLANATIONS.find(([code]) => code.test(error.code))?.[1];
  return explanation ? new UserError("STORE_UNAVAILABLE", `Cannot use ${store}. ${explanation}`) : error;
}
