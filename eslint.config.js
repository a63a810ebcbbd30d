import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { layers } from "./scripts/lint/layers.js";

const MAP = "Only src/foundry/canvas/ touches the map.";
const FOUNDRY = Object.fromEntries(
  "game ui canvas foundry CONFIG CONST Hooks Actor Item ActiveEffect ChatMessage Combat Folder JournalEntry Macro Roll Scene fromUuid practiceTable"
    .split(" ")
    .map((name) => [name, "readonly"]),
);

export default defineConfig(
  { ignores: ["dist/", "test-results/", "playwright-report/", ".table/"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    // No type checker reads the tests. What they run in a page sees Foundry's globals.
    files: ["tests/**/*.ts", "**/*.test.ts"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...FOUNDRY } },
    rules: { "no-undef": "error" },
  },
  {
    files: ["{src,table,scripts,bench}/**/*.ts"],
    ignores: ["**/*.test.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["{src,table}/**/*.ts"],
    ignores: ["**/*.test.ts", "**/fixtures.ts"],
    plugins: { local: { rules: { layers } } },
    rules: { "local/layers": "error" },
  },
  {
    files: ["src/foundry/**/*.ts"],
    // The self-check tries the host's own calls.
    ignores: ["src/foundry/canvas/**", "src/foundry/tools/self-check/**"],
    rules: {
      "no-restricted-globals": ["error", { name: "canvas", message: MAP }],
      "no-restricted-syntax": [
        "error",
        { selector: "MemberExpression[object.name=game][property.name=/^(canvas|scenes)$/]", message: MAP },
        { selector: "MemberExpression[object.property.name=user][property.name=targets]", message: MAP },
      ],
    },
  },
);
