// Renders the query page at build time, which keeps its packages out of an installed Throughline.
import { readFileSync, writeFileSync } from "node:fs";
import { renderGraphiQL } from "@graphql-yoga/render-graphiql";

const defaultQuery = readFileSync("schema/examples.graphql", "utf8");
const page = renderGraphiQL({ title: "Throughline", defaultQuery, subscriptionsProtocol: "WS" });

const RENDER = "YogaGraphiQL.renderYogaGraphiQL(";
const at = page.lastIndexOf(RENDER);
if (at < 0) throw new Error(`GraphiQL's page no longer calls ${RENDER}).`);
const signIn = readFileSync("scripts/graphiqlSignIn.js", "utf8");
writeFileSync("dist/graphiql.html", `${page.slice(0, at)}${signIn}renderSignedIn(${page.slice(at + RENDER.length)}`);
