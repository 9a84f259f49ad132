#!/usr/bin/env bash
# Installs the packed tarball in an empty folder, as the manual says to, and reads and serves with it.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
folder=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$folder"' EXIT
cd "$folder"

npm pack --silent "$root" >/dev/null
ONNXRUNTIME_NODE_INSTALL=skip npm install --prefix . ./throughline-*.tgz

npx throughline extract node_modules/throughline/examples/shipyard.txt >account.txt
grep -q '^marriage' account.txt

echo '<p>Mara Lind founded Kelvara in 2004.</p>' >page.html
env -u NEO4J_URI -u REDIS_URL npx throughline ingest page.html

coproc SERVER { exec env -u NEO4J_URI -u REDIS_URL node_modules/.bin/throughline serve --port 0; }
read -r -t 120 line <&"${SERVER[0]}"
node --input-type=module - "$(grep -o 'http://[^ ]*/graphql' <<<"$line")" <<'JS'
import assert from "node:assert";
const url = process.argv[2];
const query = `mutation { ingestDocument(input: {externalId: "a", text: "Ana Reis married Bo Lind."}) { userErrors { code } } }`;
const reply = await fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify({ query }) });
assert.deepEqual(await reply.json(), { data: { ingestDocument: { userErrors: [] } } });
assert.match(await (await fetch(url, { headers: { accept: "text/html" } })).text(), /graphiql/i);

// The workbench's page, the files that it names, and those that its scripts load.
const root = new URL("/", url);
const page = await (await fetch(root)).text();
const files = new Set([...page.matchAll(/"assets\/([^"]+)"/g)].map(([, name]) => name));
for (const name of files) {
  const file = await fetch(new URL(`assets/${name}`, root));
  assert.equal(file.status, 200, name);
  for (const [, chunk] of (await file.text()).matchAll(/"\.\/([\w-]+\.js)"/g)) files.add(chunk);
}
for (const kind of [/^main-.+\.js$/, /\.css$/, /\.svg$/, /^drawGraph-/, /^csvFile-/]) assert.ok([...files].some((name) => kind.test(name)), kind);
JS
echo "The packed package installs, extracts, ingests, and serves the API and the workbench."
