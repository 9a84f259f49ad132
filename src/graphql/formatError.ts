import { unwrapResolverError } from "@apollo/server/errors";
import { GraphQLError, type GraphQLFormattedError } from "graphql";
import { UserError } from "../text/userError.js";

/** Shows what a user can mend. Any other fault goes to the log, as its message may hold queries or paths. */
export function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  const cause = unwrapResolverError(error);
  if (cause instanceof UserError) {
    const { code, field } = cause as UserError;
    return { ...formatted, extensions: { code, ...(field && { field }) } };
  }
  if (cause instanceof GraphQLError) return formatted;
  console.error(cause);
  return { ...formatted, message: "Internal error. The server's log has the details." };
}
