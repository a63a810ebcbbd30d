import { defineConfig } from "vite";
import { keepNames, shrinkChunks } from "./scripts/build/shrink.ts";

/** The system's JavaScript and CSS. `scripts/build.ts` adds everything else. */
export default defineConfig({
  base: "./",
  logLevel: "warn",
  publicDir: false,
  plugins: [shrinkChunks()],
  build: {
    outDir: "dist/system",
    emptyOutDir: true,
    target: "es2023",
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: {
      input: { "passe-darmes": "src/foundry/main.ts", "simulator-worker": "src/foundry/simulator/worker.ts" },
      // Shrinking takes most of the build, as it should.
      checks: { pluginTimings: false },
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: "[name].js",
        chunkFileNames: "[name].js",
        assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? "passe-darmes.css" : "fonts/[name][extname]"),
        minify: { mangle: { keepNames }, compress: { keepNames } },
      },
    },
  },
});
