import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

// Imports run one way: a folder may import only from the rows below its own.
const LAYERS = [
  ["cli"],
  ["fitting"],
  ["http", "evaluation"],
  ["exports"],
  ["graphql"],
  ["access"],
  ["jobs"],
  ["knowledge"],
  ["store", "formats", "observability"],
  ["extraction"],
  ["model"],
  ["ontology"],
  ["text"],
];

const oneWayImports = LAYERS.flatMap((row, depth) =>
  row.map((folder) => {
    const barred = LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== folder);
    const patterns = [{ regex: `^(\\.\\./)+(${barred.join("|")})/`, message: `${folder}/ imports only lower layers.` }];
    if (folder === "store") {
      patterns.push({
        regex: "^(\\.\\./)+(extraction/(?!documentGraph\\.js)|model/)",
        message: "A store knows the document graph, and nothing of how it is made.",
      });
    }
    return { files: [`src/${folder}/**/*.ts`], rules: { "no-restricted-imports": ["error", { patterns }] } };
  }),
);

export default defineConfig(
  globalIgnores(["**/.venv/", "dist", "training", "web/**/*.generated.ts"]),
  js.configs.recommended,
  {
    files: ["src/**/*.ts", "web/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  { files: ["**/*.ts"], ignores: ["src/**", "web/**"], extends: [typescript.configs.recommended] },
  oneWayImports,
);
