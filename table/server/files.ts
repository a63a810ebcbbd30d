import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join, sep } from "node:path";
import type { System } from "./system.ts";

const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

export function mediaType(path: string): string {
  return MEDIA_TYPES[extname(path)] ?? "text/plain; charset=utf-8";
}

/** Everything the table serves, by URL path. No request ever reaches the disk. */
export function collectFiles(clientDir: string, system: System): Map<string, Uint8Array> {
  if (!existsSync(join(clientDir, "index.html"))) {
    throw new Error(`${clientDir} does not hold the table's page. Run "npm run build" first.`);
  }
  const files = new Map<string, Uint8Array>();
  for (const name of readdirSync(clientDir, { recursive: true, encoding: "utf8" })) {
    const path = join(clientDir, name);
    if (statSync(path).isFile()) files.set(`/${name.replaceAll(sep, "/")}`, readFileSync(path));
  }
  for (const [name, bytes] of system.files) files.set(`/systems/${system.manifest.id}/${name}`, bytes);
  return files;
}
