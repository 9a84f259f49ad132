// Renders the query page at build time, which keeps its packages out of an installed Throughline.
import { readFileSync, writeFileSync } from "node:fs";
import { renderGraphiQL } from "@graphql-yoga/render-graphiql";

const defaultQuery = readFileSync("schema/examples.graphql", "utf8");
writeFileSync("dist/graphiql.html", renderGraphiQL({ title: "Throughline", defaultQuery }));
