import pkg from "../../package.json" with { type: "json" };
import { UsageError, type CliCommand } from "./command.ts";
import { importCommand } from "./import.ts";
import { installCommand } from "./install.ts";
import { resolveCommand } from "./resolve.ts";
import { simulateCommand } from "./simulate.ts";
import { tableCommand } from "./table.ts";

const COMMANDS = new Map<string, CliCommand>([
  ["install", installCommand],
  ["table", tableCommand],
  ["resolve", resolveCommand],
  ["import", importCommand],
  ["simulate", simulateCommand],
]);

const OVERVIEW = [
  "Usage: passe-darmes COMMAND [--help]\n",
  ...[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(10)}${summary}`),
].join("\n");

const isHelp = (arg: string): boolean => arg === "--help" || arg === "-h";

async function main([name = "--help", ...args]: string[]): Promise<number> {
  if (name === "--version") {
    console.log(pkg.version);
    return 0;
  }
  const command = COMMANDS.get(name);
  if (!command && !isHelp(name)) throw new UsageError(`There is no command "${name}".\n\n${OVERVIEW}`);
  if (command && !args.some(isHelp)) return command.run(args);
  console.log(command?.help ?? OVERVIEW);
  return 0;
}

// A reader that stops early, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  const fromParseArgs = (error as NodeJS.ErrnoException).code?.startsWith("ERR_PARSE_ARGS");
  if (!(error instanceof UsageError) && !fromParseArgs) throw error;
  console.error(`passe-darmes: ${(error as Error).message}`);
  process.exitCode = 1;
}
