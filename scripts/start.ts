import { parseArgs } from "node:util";
import { startTable } from "../table/server/index.ts";

async function serve(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: "string", default: "30013" },
      generation: { type: "string", default: "13" },
      world: { type: "string", default: ".table/world.json" },
    },
  });
  const generation = Number(values.generation);
  if (generation !== 13 && generation !== 14) throw new Error("--generation is 13 or 14.");
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) throw new Error("--port is from 0 to 65535.");

  const table = await startTable({
    systemZip: "dist/passe-darmes.zip",
    clientDir: "dist/table",
    worldFile: values.world,
    port: Number(values.port),
    generation,
  });
  console.log(`The practice table is open at ${table.url}\nIts world is kept in ${values.world}. Ctrl+C stops it.`);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void table.close());
}

await serve().catch((error: NodeJS.ErrnoException) => {
  const busy = error.code === "EADDRINUSE";
  console.error(busy ? 'That port is taken. Choose another with "npm start -- --port 30014".' : error.message);
  process.exitCode = 1;
});
