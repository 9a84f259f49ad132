// Bundles web/ into dist/web/, which keeps its packages out of an installed Throughline.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { build } from "esbuild";

rmSync("dist/web", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["web/main.tsx", "web/styles/main.css", "web/icon.svg"],
  outdir: "dist/web/assets",
  entryNames: "[name]-[hash]",
  loader: { ".txt": "text", ".svg": "copy" },
  format: "esm",
  target: "es2023",
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
});

let page = readFileSync("web/index.html", "utf8");
for (const [file, { entryPoint, inputs }] of Object.entries(metafile.outputs)) {
  const source = posix.relative("web", entryPoint ?? Object.keys(inputs)[0] ?? "");
  page = page.replace(`"${source}"`, `"${posix.relative("dist/web", file)}"`);
}
writeFileSync("dist/web/index.html", page);
