import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { System } from "./system.ts";

/** The extractor adds each document's database key, and an empty list for every collection that it knows of. */
function withoutPadding(key: string, value: unknown): unknown {
  return key === "_key" || (key && Array.isArray(value) && value.length === 0) ? undefined : value;
}

/** The documents of a compendium, as a JSON array, read from the LevelDB files in the zip. */
export async function readPack({ manifest, files }: System, name: string): Promise<Uint8Array | undefined> {
  const pack = manifest.packs?.find((one) => one.name === name);
  if (!pack) return undefined;
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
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
    return Buffer.from(JSON.stringify(parsed));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
