import { buildTableClient } from "../table/build.ts";
import { buildCli } from "./build/cli.ts";
import { buildSystem } from "./build/system.ts";
import { writeZip } from "./build/zip.ts";

await buildSystem("dist/system");
writeZip("dist/system", "dist/passe-darmes.zip");
await buildCli("dist/cli");
await buildTableClient("dist/table");
console.log("Built dist/passe-darmes.zip, the passe-darmes command and the practice table.");
