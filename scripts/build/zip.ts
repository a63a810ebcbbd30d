import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { filesUnder, writeFile } from "./files.ts";

export function writeZip(folder: string, zipPath: string): void {
  writeFile(
    zipPath,
    zipSync(Object.fromEntries(filesUnder(folder).map((path) => [path, readFileSync(`${folder}/${path}`)]))),
  );
}
