import { ApolloServer, type ApolloServerPlugin } from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { depthLimit } from "@graphile/depth-limit";
import type { Context } from "./context.js";
import { formatError } from "./formatError.js";
import { MAX_DEPTH } from "./limits.js";
import { schema } from "./schema.js";

export const withinDepth = depthLimit({
  maxDepth: MAX_DEPTH,
  maxListDepth: MAX_DEPTH,
  maxSelfReferentialDepth: MAX_DEPTH,
  // The standard introspection query is deeper than the library's defaults allow.
  maxIntrospectionDepth: 30,
  maxDepthByFieldCoordinates: { "__Type.ofType": 20 },
  revealDetails: true,
});

/** Behaves alike whatever NODE_ENV and APOLLO_* say, and never calls out. */
export function createApolloServer(plugins: ApolloServerPlugin<Context>[]): ApolloServer<Context> {
  return new ApolloServer<Context>({
    schema,
    formatError,
    validationRules: [withinDepth],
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
