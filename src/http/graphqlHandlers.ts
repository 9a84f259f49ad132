import type { ApolloServer, ApolloServerPlugin } from "@apollo/server";
import { expressMiddleware } from "@as-integrations/express5";
import type { RequestHandler, Response } from "express";
import { GraphQLError, Kind, OperationTypeNode } from "graphql";
import { mustWrite } from "../access/grant.js";
import { checkShape } from "../graphql/checkShape.js";
import { Context } from "../graphql/context.js";
import { checkCost } from "../graphql/queryCost.js";
import { UserError } from "../text/userError.js";
import { grantOf } from "./authenticate.js";
import { jsonBody } from "./jsonBody.js";
import { note } from "./observeRequests.js";
import { statusOf } from "./refuse.js";
import type { View } from "./views.js";

export class HttpContext extends Context {
  constructor(
    { knowledge, jobs, grant }: View,
    readonly response: Response,
  ) {
    super(knowledge, jobs, grant);
  }
}

export function graphqlHandlers(
  apollo: ApolloServer<HttpContext>,
  viewOf: (response: Response) => View,
): RequestHandler[] {
  const withinShape: RequestHandler = (request, _, next) => {
    // Apollo reads a GET's query with URLSearchParams, which Express's parser does not always agree with.
    const inUrl = new URLSearchParams(/\?.*/s.exec(request.url)?.[0]).getAll("query");
    for (const query of request.method === "POST" ? [(request.body as { query?: unknown }).query] : inUrl) {
      if (typeof query === "string") checkShape(query);
    }
    next();
  };
  const context = ({ res }: { res: Response }): Promise<HttpContext> =>
    Promise.resolve(new HttpContext(viewOf(res), res));
  return [jsonBody, withinShape, expressMiddleware(apollo, { context })];
}

/** Refuses a valid operation that the key may not run or that costs too much, before any of it runs. */
export const vetOperations: ApolloServerPlugin<HttpContext> = {
  requestDidStart: ({ contextValue: { response } }) =>
    Promise.resolve({
      didResolveOperation({ document, operation, request }) {
        if (!operation) return Promise.resolve();
        // Validation has shown these to be names from the schema.
        const fields = operation.selectionSet.selections.flatMap((one) =>
          one.kind === Kind.FIELD ? one.name.value : [],
        );
        note(response, { operation: operation.operation, fields: [...new Set(fields)] });
        try {
          if (operation.operation === OperationTypeNode.MUTATION) mustWrite(grantOf(response));
          checkCost(document, operation, request.variables);
          return Promise.resolve();
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
          const { code, message } = error as UserError;
          throw new GraphQLError(message, { extensions: { code, http: { status: statusOf(error as UserError) } } });
        }
      },
      willSendResponse({ response: { body } }) {
        const code = body.kind === "single" && body.singleResult.errors?.[0]?.extensions?.code;
        if (typeof code === "string") note(response, { code });
        return Promise.resolve();
      },
    }),
};
