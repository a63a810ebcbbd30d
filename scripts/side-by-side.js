// Runs the named npm scripts at the same time: most of them keep only one core busy.
import { spawn } from "node:child_process";
import { once } from "node:events";

/** Prints a script's output in one piece, once it has ended. */
async function passes(script) {
  const child = spawn(`npm run ${script}`, { shell: true, stdio: ["ignore", "pipe", "pipe"] });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => output.push(chunk));
  const [code] = await once(child, "close");
  process.stdout.write(Buffer.concat(output));
  return code === 0;
}

const scripts = process.argv.slice(2);
const results = await Promise.all(scripts.map(passes));
const failed = scripts.filter((_script, index) => !results[index]);
if (failed.length > 0) {
  console.error(`Failed: ${failed.join(", ")}.`);
  process.exitCode = 1;
}
