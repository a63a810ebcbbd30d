import { cpSync } from "node:fs";
import { build } from "vite";
import pkg from "../../package.json" with { type: "json" };
import manifest from "../../system.json" with { type: "json" };
import { systemCredits } from "./credits.ts";
import { writeFile } from "./files.ts";
import { writeIcons } from "./icons.ts";
import { LANGUAGES, readLanguage } from "./languages.ts";
import { documentTypes } from "./manifest.ts";
import { buildPacks } from "./packs.ts";
import type { ReleaseLinks } from "./release.ts";

export async function buildSystem(outDir: string, links: ReleaseLinks): Promise<void> {
  await build({ build: { outDir } });
  cpSync("templates", `${outDir}/templates`, { recursive: true });
  cpSync("media", `${outDir}/media`, { recursive: true });
  cpSync("LICENSE", `${outDir}/LICENSE`);
  writeFile(`${outDir}/CREDITS.txt`, systemCredits());
  for (const lang of LANGUAGES) writeFile(`${outDir}/lang/${lang}.json`, JSON.stringify(readLanguage(lang)));
  const packs = await buildPacks(outDir);
  writeIcons([outDir, "packs"], `${outDir}/icons`);
  const built = { ...manifest, version: pkg.version, ...links, documentTypes: documentTypes(), ...packs };
  writeFile(`${outDir}/system.json`, JSON.stringify(built, null, 2));
}
