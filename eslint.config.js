import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const RULE_SETS = ["elhen", "skirmish", "vampire", "esteren"];
const TOOLS = ["words", "recap", "simulator", "importer"];
const SHELLS = ["foundry", "cli"];

/** Imports run one way: `foundry | cli -> recap | simulator | importer -> rules -> engine`. */
function forbid(files, folders) {
  const patterns = [{ regex: `^\\..*/(${folders.join("|")})/`, message: "See docs/architecture.md for the layers." }];
  return { files, ignores: ["**/*.test.ts"], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

const othersThan = (name, names) => names.filter((other) => other !== name);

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
    files: ["{src,table,scripts,bench}/**/*.ts"],
    ignores: ["**/*.test.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  forbid(["table/**"], ["src"]),
  forbid(["src/engine/**"], ["rules", ...TOOLS, ...SHELLS, "table"]),
  forbid(["src/rules/**"], [...TOOLS, ...SHELLS, "table"]),
  ...RULE_SETS.map((id) =>
    forbid([`src/rules/${id}/**`], [...othersThan(id, RULE_SETS), ...TOOLS, ...SHELLS, "table"]),
  ),
  ...TOOLS.map((tool) => forbid([`src/${tool}/**`], [...SHELLS, "table"])),
  ...SHELLS.map((shell) => forbid([`src/${shell}/**`], [...othersThan(shell, SHELLS), "table"])),
);
