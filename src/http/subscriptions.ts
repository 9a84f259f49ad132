import type { IncomingMessage, Server } from "node:http";
import { type ExecutionArgs, getOperationAST, GraphQLError, OperationTypeNode, parse, validate } from "graphql";
import { CloseCode, type SubscribePayload } from "graphql-ws";
import { type Extra, useServer } from "graphql-ws/use/ws";
import { type WebSocket, WebSocketServer } from "ws";
import type { Grant } from "../access/grant.js";
import { checkShape } from "../graphql/checkShape.js";
import { Context } from "../graphql/context.js";
import { formatError } from "../graphql/formatError.js";
import { checkCost } from "../graphql/queryCost.js";
import { schema } from "../graphql/schema.js";
import { log } from "../observability/log.js";
import { metrics } from "../observability/metrics.js";
import { UserError } from "../text/userError.js";
import { callerOf, type Gate } from "./gate.js";
import type { SiteCheck } from "./sameSiteOnly.js";
import { Seats } from "./seats.js";
import type { View } from "./views.js";

const MAX_MESSAGE_BYTES = 100_000;
export const MAX_SOCKETS_A_CALLER = 100;
export const MAX_SUBSCRIPTIONS_A_SOCKET = 20;
const MAX_SOCKETS = 2000;
const CLOSING_MS = 1000;
const TRY_AGAIN_LATER = 1013;

interface Services {
  readonly gate: Gate;
  readonly checkSite: SiteCheck;
  readonly viewFor: (grant: Grant) => View;
}

/** Serves subscriptions at /graphql, over WebSocket with the graphql-transport-ws protocol. Gives what stops that. */
export function serveSubscriptions(server: Server, { gate, checkSite, viewFor }: Services): () => Promise<void> {
  const sockets = new WebSocketServer({ noServer: true, path: "/graphql", maxPayload: MAX_MESSAGE_BYTES });
  // Counted apart, so that callers without a key cannot take the seats of those with one.
  const [waiting, signedIn] = [0, 1].map(() => new Seats(MAX_SOCKETS_A_CALLER, MAX_SOCKETS)) as [Seats, Seats];
  const stopWaiting = new WeakMap<IncomingMessage, () => void>();

  server.on("upgrade", (request, socket, head) => {
    const refuse = (status: string, code: string): void => {
      metrics.errors.inc({ code });
      socket
        .on("error", () => {})
        .end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n${code}`, () => socket.destroy());
    };
    // Browsers let any page open a WebSocket to any address.
    const refusal = checkSite(request.headers);
    if (refusal) return refuse("403 Forbidden", refusal.code);
    const leave = waiting.take(addressOf(request));
    if (!leave) return refuse("429 Too Many Requests\r\nRetry-After: 3", "TOO_MANY_SOCKETS");
    stopWaiting.set(request, leave);
    socket.once("close", leave);
    sockets.handleUpgrade(request, socket, head, (client) => {
      sockets.emit("connection", client, request);
      // ws closes the socket itself on a bad or oversized frame, which graphql-ws would print as its own fault.
      client.removeAllListeners("error").on("error", (err) => log.info({ err }, "bad WebSocket frame"));
    });
  });

  async function signIn({ request, socket }: Extra, parameters: Record<string, unknown> = {}): Promise<Grant> {
    const address = addressOf(request);
    const grant = await gate.signIn(authorizationIn(parameters) ?? request.headers.authorization, address);
    await gate.countRequest(grant, address);
    const leave = signedIn.take(callerOf(grant, address));
    if (!leave) {
      const message = `A key may have ${MAX_SOCKETS_A_CALLER} WebSockets open, and the server ${MAX_SOCKETS}.`;
      throw new UserError("TOO_MANY_SOCKETS", message);
    }
    stopWaiting.get(request)?.();
    metrics.sockets.inc();
    log.info({ key: grant.name, address }, "WebSocket opened");
    const stopWatching = gate.keyring.watch(grant, () => {
      if (gate.keyring.available) close(socket, CloseCode.Forbidden, "This connection's key is no longer valid.");
      else close(socket, TRY_AGAIN_LATER, "The server cannot read its keys just now.");
    });
    socket.once("close", () => [leave, stopWatching, () => metrics.sockets.dec()].forEach((undo) => undo()));
    return grant;
  }

  const { dispose } = useServer<Record<string, unknown>, { grant: Grant }>(
    {
      async onConnect({ extra, connectionParams }) {
        try {
          extra.grant = await signIn(extra, connectionParams);
          return true;
        } catch (error) {
          const { code, message } = error as UserError;
          metrics.errors.inc({ code });
          log.info({ code, address: addressOf(extra.request) }, "WebSocket refused");
          close(extra.socket, code === "UNAUTHENTICATED" ? CloseCode.Forbidden : TRY_AGAIN_LATER, message);
          return false;
        }
      },
      async onSubscribe({ extra: { grant, request }, subscriptions }, _, payload) {
        try {
          await gate.countRequest(grant!, addressOf(request));
          if (Object.keys(subscriptions).length > MAX_SUBSCRIPTIONS_A_SOCKET) {
            const message = `A WebSocket may have ${MAX_SUBSCRIPTIONS_A_SOCKET} subscriptions.`;
            throw new UserError("TOO_MANY_SUBSCRIPTIONS", message);
          }
          return prepare(payload, viewFor(grant!));
        } catch (error) {
          const originalError = error as Error;
          return [error instanceof GraphQLError ? error : new GraphQLError(originalError.message, { originalError })];
        }
      },
      onNext: (_, __, ___, ____, { data, errors }) => errors && { data, errors: shown(errors) },
      // The last poll of a subscription that has ended may meet a closed store, which is no fault.
      onError: ({ extra: { socket } }, _, __, errors) =>
        socket.readyState === socket.OPEN ? shown(errors) : undefined,
    },
    sockets,
  );

  return async () => {
    for (const client of sockets.clients) close(client, 1001, "The server is stopping.");
    await dispose();
  };
}

function prepare(payload: SubscribePayload, view: View): ExecutionArgs | readonly GraphQLError[] {
  const { query, operationName, variables } = payload;
  checkShape(query);
  const document = parse(query);
  const errors = validate(schema, document);
  if (errors.length > 0) return errors;
  const operation = getOperationAST(document, operationName);
  if (operation?.operation !== OperationTypeNode.SUBSCRIPTION) {
    return [new GraphQLError("A WebSocket takes only subscriptions. Send queries and mutations by HTTP.")];
  }
  checkCost(document, operation, variables);
  const contextValue = new Context(view.knowledge, view.jobs, view.grant);
  return { schema, document, operationName, variableValues: variables, contextValue };
}

/** A browser cannot set a WebSocket's headers, so clients send them as parameters, some under `headers`. */
function authorizationIn(parameters: Record<string, unknown>): string | undefined {
  const all = Object.entries({ ...(parameters.headers as object), ...parameters });
  const [, value] = all.find(([name]) => name.toLowerCase() === "authorization") ?? [];
  return typeof value === "string" ? value : undefined;
}

/** Nothing more is sent after the close frame, and a client that does not answer it is dropped. */
function close(socket: WebSocket, code: number, reason: string): void {
  socket.close(code, reason);
  setTimeout(() => socket.terminate(), CLOSING_MS).unref();
}

function shown(errors: readonly GraphQLError[]): ReturnType<typeof formatError>[] {
  return errors.map((error) => formatError(error.toJSON(), error.originalError ?? error));
}

function addressOf(request: IncomingMessage): string {
  return request.socket.remoteAddress ?? "";
}
