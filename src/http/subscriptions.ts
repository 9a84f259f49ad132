import type { Server } from "node:http";
import { getOperationAST, GraphQLError, OperationTypeNode, parse, specifiedRules, validate } from "graphql";
import type { Disposable } from "graphql-ws";
import { useServer } from "graphql-ws/use/ws";
import { WebSocketServer } from "ws";
import type { Context } from "../graphql/context.js";
import { withinDepth } from "../graphql/createApolloServer.js";
import { formatError } from "../graphql/formatError.js";
import { schema } from "../graphql/schema.js";

import type { SiteCheck } from "./sameSiteOnly.js";

const MAX_MESSAGE_BYTES = 100_000;

/** Serves subscriptions at /graphql, over WebSocket with the graphql-transport-ws protocol. */
export function serveSubscriptions(server: Server, newContext: () => Context, checkSite: SiteCheck): Disposable {
  const sockets = new WebSocketServer({ noServer: true, path: "/graphql", maxPayload: MAX_MESSAGE_BYTES });
  server.on("upgrade", (request, socket, head) => {
    // Browsers let any page open a WebSocket to any address.
    const refusal = checkSite(request.headers);
    if (refusal) socket.on("error", () => {}).end(`HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n${refusal.code}`);
    else sockets.handleUpgrade(request, socket, head, (client) => sockets.emit("connection", client, request));
  });

  const shown = (errors: readonly GraphQLError[]): ReturnType<typeof formatError>[] =>
    errors.map((error) => formatError(error.toJSON(), error));
  return useServer(
    {
      onSubscribe(_, __, { query, operationName, variables }) {
        try {
          const document = parse(query);
          const errors = validate(schema, document, [...specifiedRules, withinDepth]);
          if (errors.length > 0) return errors;
          if (getOperationAST(document, operationName)?.operation !== OperationTypeNode.SUBSCRIPTION) {
            return [new GraphQLError("A WebSocket takes only subscriptions. Send queries and mutations by HTTP.")];
          }
          return { schema, document, operationName, variableValues: variables, contextValue: newContext() };
        } catch (error) {
          if (error instanceof GraphQLError) return [error];
          throw error;
        }
      },
      onNext: (_, __, ___, ____, { data, errors }) => errors && { data, errors: shown(errors) },
      onError: (_, __, ___, errors) => shown(errors),
    },
    sockets,
  );
}
