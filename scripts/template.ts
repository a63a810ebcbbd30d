import { writeFileSync } from "node:fs";
import { template } from "./build/manifest.ts";

writeFileSync("template.json", template());
