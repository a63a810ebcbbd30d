import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { loadSystem, type System } from "./server/system.ts";

/** The extractor adds each document's database key, and an empty list for every collection that it knows of. */
function withoutPadding(key: string, value: unknown): unknown {
  return key === "_key" || (key && Array.isArray(value) && value.length === 0) ? undefined : value;
}

/** The documents of a compendium, as a JSON array, read from the LevelDB files in the zip. */
async function readPack({ files }: System, pack: { path: string }): Promise<string> {
  const scratch = mkdtempSync(join(tmpdir(), "practice-table-"));
  const [database, extracted] = [join(scratch, "database"), join(scratch, "extracted")];
  try {
    mkdirSync(database);
    for (const [path, bytes] of files) {
      if (path.startsWith(`${pack.path}/`)) writeFileSync(join(database, basename(path)), bytes);
    }
    await extractPack(database, extracted);
    const documents = readdirSync(extracted).map((file) => readFileSync(join(extracted, file), "utf8"));
    const parsed: unknown = JSON.parse(`[${documents.join()}]`, withoutPadding);
    return JSON.stringify(parsed);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** Done when building, because reading LevelDB takes a native module that the installed table does without. */
export async function writePacks(systemZip: string, outDir: string): Promise<void> {
  const system = loadSystem(systemZip);
  mkdirSync(outDir, { recursive: true });
  for (const pack of system.manifest.packs ?? []) writeFileSync(join(outDir, pack.name), await readPack(system, pack));
}
