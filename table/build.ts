import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { writePacks } from "./packs.ts";
import { writeTemplates } from "./templates.ts";

/** Bundles the table's page with its fonts and Handlebars, so that serving it needs no development dependency. */
export async function buildTableClient(outDir: string, systemZip: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    root: fileURLToPath(new URL("client", import.meta.url)),
    build: {
      outDir: resolve(outDir),
      emptyOutDir: true,
      target: "es2023",
      // Render hooks and stored rolls go by class name, and readable stack traces are worth the bytes on loopback.
      minify: false,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  writeTemplates(systemZip, resolve(outDir, "templates.js"));
  await writePacks(systemZip, resolve(outDir, "packs"));
}
