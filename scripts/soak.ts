import { spawnSync } from "node:child_process";

// Runs the fault test for 10,000 commands, or for as many as the command line says.

const [commands = "10000"] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(commands)) {
  console.error(`"${commands}" is not a number of commands. Try: npm run soak -- 2000`);
  process.exit(1);
}
const playwright = ["node_modules/@playwright/test/cli.js", "test", "faults.spec.ts", "--workers=1"];
const env = { ...process.env, SOAK_COMMANDS: commands };
process.exitCode = spawnSync(process.execPath, playwright, { stdio: "inherit", env }).status ?? 1;
