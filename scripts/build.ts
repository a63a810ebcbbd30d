import { copyFileSync } from "node:fs";
import { parseArgs } from "node:util";
import pkg from "../package.json" with { type: "json" };
import { buildTableClient } from "../table/build.ts";
import { buildCli } from "./build/cli.ts";
import { tableCredits } from "./build/credits.ts";
import { writeFile } from "./build/files.ts";
import { releaseLinks } from "./build/release.ts";
import { buildSystem } from "./build/system.ts";
import { writeZip } from "./build/zip.ts";

const { release } = parseArgs({ options: { release: { type: "string" } } }).values;

await buildSystem("dist/system", releaseLinks(release, pkg.version));
writeZip("dist/system", "dist/passe-darmes.zip");
copyFileSync("dist/system/system.json", "dist/system.json");
await buildCli("dist/cli");
await buildTableClient("dist/table", "dist/passe-darmes.zip");
writeFile("dist/table/CREDITS.txt", tableCredits());
console.log("Built dist/passe-darmes.zip, the passe-darmes command and the practice table.");
