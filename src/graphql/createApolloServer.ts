import { ApolloServer, type ApolloServerPlugin } from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { log } from "../observability/log.js";
import type { Context } from "./context.js";
import { formatError } from "./formatError.js";
import { schema } from "./schema.js";

const ignore = (): void => {};
/** Apollo writes errors' messages into its own, so only the fact is kept. */
const logger = { debug: ignore, info: ignore, warn: ignore, error: () => log.error("internal error in Apollo") };

/** Behaves alike whatever NODE_ENV and APOLLO_* say, and never calls out. */
export function createApolloServer<C extends Context>(plugins: ApolloServerPlugin<C>[]): ApolloServer<C> {
  return new ApolloServer<C>({
    schema,
    formatError,
    logger,
    introspection: true,
    csrfPrevention: true,
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    plugins: [
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginCacheControlDisabled(),
      ...plugins,
    ],
  });
}
