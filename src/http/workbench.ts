import { fileURLToPath } from "node:url";
import express, { Router } from "express";

/** Written by scripts/buildWorkbench.js. */
const FOLDER = fileURLToPath(new URL("../../dist/web/", import.meta.url));

/** Only this server's files run or load, and no string can become markup or a script. */
const POLICY = [
  "default-src 'none'",
  ...["script-src", "style-src", "img-src", "connect-src"].map((directive) => `${directive} 'self'`),
  ...["base-uri", "form-action", "frame-ancestors", "trusted-types"].map((directive) => `${directive} 'none'`),
  "require-trusted-types-for 'script'",
].join("; ");

/** The page at `/` and its files, whose names change with their content. */
export function workbench(): Router {
  return Router()
    .get("/", (_, response) => {
      response.set({ "Content-Security-Policy": POLICY, "Cache-Control": "no-cache" });
      response.sendFile("index.html", { root: FOLDER });
    })
    .use("/assets", express.static(`${FOLDER}assets`, { immutable: true, maxAge: "1y", redirect: false }))
    .use("/assets", (_, response) => response.sendStatus(404));
}
