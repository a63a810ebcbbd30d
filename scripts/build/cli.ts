import { chmodSync } from "node:fs";
import { build } from "vite";

/** One bundle with its dependencies inside, so that the installed package needs none. */
export async function buildCli(outDir: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    ssr: { noExternal: true },
    build: {
      ssr: "src/cli/main.ts",
      outDir,
      emptyOutDir: true,
      target: "node20",
      rolldownOptions: { output: { entryFileNames: "passe-darmes.js", postBanner: "#!/usr/bin/env node" } },
    },
  });
  chmodSync(`${outDir}/passe-darmes.js`, 0o755);
}
