// npm runs this before it packs, and when it installs the package from a git address: both need dist/.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

// It also runs it after installing a checkout's own dependencies, and for "npx passe-darmes" in a checkout.
const { npm_command: command, npm_config_global: isGlobal, INIT_CWD } = process.env;
const installsDependencies = ["ci", "install"].includes(command) && INIT_CWD === process.cwd() && !isGlobal;
const runsBuiltCommand = command === "exec" && existsSync("dist/cli/passe-darmes.js");

if (!installsDependencies && !runsBuiltCommand) {
  const commands = existsSync("node_modules/tsx") ? [] : ["node scripts/ensure-dependencies.js"];
  const { status } = spawnSync([...commands, "npm run build"].join(" && "), {
    shell: true,
    // "npm pack" prints the tarball's name, and nothing else, on standard output.
    stdio: ["ignore", 2, 2],
    env: { ...process.env, npm_config_global: "false", npm_config_dry_run: "false" },
  });
  process.exitCode = status ?? 1;
}
