import { accessSync, constants, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { builtPath } from "./built.ts";
import { UsageError, type CliCommand } from "./command.ts";

/** The table's server is a bundle of its own: the system and the table share no code. */
interface TableServer {
  startTable(options: object): Promise<{ url: string; close(): Promise<void> }>;
}

const OPTIONS = {
  port: { type: "string", default: "30013" },
  generation: { type: "string", default: "13" },
  world: { type: "string", default: join(homedir(), ".passe-darmes", "world.json") },
} as const;

function checkWritable(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch {
    throw new UsageError(`cannot keep the world in ${folder}. Choose another file with --world.`);
  }
}

export const tableCommand: CliCommand = {
  summary: "try the system in a browser, without Foundry",
  help: `Usage: passe-darmes table [--port N] [--generation 13|14] [--world FILE]

Serves the practice table, a small stand-in for Foundry, to this computer only.

  --port         where it listens (${OPTIONS.port.default}); 0 takes any free port
  --generation   the version of Foundry that it imitates (${OPTIONS.generation.default})
  --world        where it keeps its world between runs (~/.passe-darmes/world.json)`,

  async run(args) {
    const { values } = parseArgs({ args, options: OPTIONS });
    const [port, generation, worldFile] = [Number(values.port), Number(values.generation), resolve(values.world)];
    if (!/^\d+$/.test(values.port) || port > 65535) throw new UsageError("--port must be from 0 to 65535.");
    if (generation !== 13 && generation !== 14) throw new UsageError("--generation must be 13 or 14.");
    checkWritable(dirname(worldFile));

    const { startTable } = (await import(pathToFileURL(builtPath("cli/table-server.js")).href)) as TableServer;
    const paths = { systemZip: builtPath("passe-darmes.zip"), clientDir: builtPath("table"), worldFile };
    const table = await startTable({ ...paths, port, generation }).catch(({ code, message }: NodeJS.ErrnoException) => {
      throw new UsageError(code === "EADDRINUSE" ? `port ${port} is taken. Choose another with --port.` : message);
    });
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void table.close());
    console.log(`The practice table is open at ${table.url}\nIts world is kept in ${worldFile}. Ctrl+C stops it.`);
    return 0;
  },
};
