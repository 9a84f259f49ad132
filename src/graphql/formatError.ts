import { unwrapResolverError } from "@apollo/server/errors";
import { GraphQLError, type GraphQLFormattedError } from "graphql";
import { log } from "../observability/log.js";
import { UserError } from "../text/userError.js";

/** Shows what a user can mend. The message of any other fault may hold queries or paths. */
export function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  const cause = unwrapResolverError(error);
  if (cause instanceof UserError) {
    const { code, field } = cause as UserError;
    return { ...formatted, extensions: { code, ...(field && { field }) } };
  }
  if (cause instanceof GraphQLError) return formatted;
  log.error({ err: cause }, "internal error");
  return { ...formatted, message: "Internal error. The server's log has the details." };
}
