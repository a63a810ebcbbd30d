import { writeFileSync } from "node:fs";
import { strFromU8 } from "fflate";
import Handlebars from "handlebars";
import { loadSystem } from "./server/system.ts";

/** Writes the zip's templates as a module, by path. Done when building, or every page would compile them again. */
export function writeTemplates(systemZip: string, outFile: string): void {
  const { manifest, files } = loadSystem(systemZip);
  const entries = [...files]
    .filter(([path]) => path.endsWith(".hbs"))
    .map(([path, bytes]) => `${JSON.stringify(`systems/${manifest.id}/${path}`)}: () => (${precompile(path, bytes)})`);
  writeFileSync(outFile, `export default {\n${entries.join(",\n")}\n};\n`);
}

function precompile(path: string, bytes: Uint8Array): string {
  try {
    return String(Handlebars.precompile(strFromU8(bytes), { preventIndent: true }));
  } catch (cause) {
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
}
