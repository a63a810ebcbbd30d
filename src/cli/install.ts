import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { builtPath } from "./built.ts";
import { UsageError, type CliCommand } from "./command.ts";
import { findDataFolder } from "./data-folder.ts";

const ID = "passe-darmes";

const NOT_ALLOWED = "you may not write there, or Foundry is using it. Stop Foundry, and run this as the folder's owner";
const FAULTS: Record<string, string> = {
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EBUSY: "Foundry is using it. Stop Foundry and try again",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
  EEXIST: "a file stands where a folder should be",
  ENOTDIR: "a file stands where a folder should be",
};

/** The version of the system in a folder, if it is ours. */
function versionIn(folder: string): string | undefined {
  try {
    const manifest = JSON.parse(readFileSync(join(folder, "system.json"), "utf8")) as { id: unknown; version: unknown };
    return manifest.id === ID ? String(manifest.version) : undefined;
  } catch {
    return undefined;
  }
}

function checkReplaceable(target: string): void {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (found?.isSymbolicLink()) throw new UsageError(`${target} is a link. Remove it to install a copy there.`);
  if (found && !versionIn(target) && (!found.isDirectory() || readdirSync(target).length > 0)) {
    throw new UsageError(`${target} exists and does not hold Passe d'Armes. Move it away and try again.`);
  }
}

/** Copies beside the target, then swaps by renaming, so that a failure leaves the old version whole. */
function replace(systems: string, source: string): void {
  const [target, fresh, old] = [join(systems, ID), join(systems, `.${ID}-new`), join(systems, `.${ID}-old`)];
  const remove = (path: string): void => rmSync(path, { recursive: true, force: true });
  const restore = (): void => void (existsSync(old) && !existsSync(target) && renameSync(old, target));
  mkdirSync(systems, { recursive: true });
  // An earlier run may have been cut short.
  restore();
  [fresh, old].forEach(remove);
  try {
    cpSync(source, fresh, { recursive: true });
    if (existsSync(target)) renameSync(target, old);
    renameSync(fresh, target);
  } finally {
    restore();
    [fresh, old].forEach(remove);
  }
}

export const installCommand: CliCommand = {
  summary: "put the system in Foundry's data folder, or upgrade it there",
  help: `Usage: passe-darmes install [FOLDER]

Puts the system in FOLDER/Data/systems/${ID}. Stop Foundry first.

  FOLDER   Foundry's "User Data Path". Without it: $FOUNDRY_VTT_DATA_PATH, or else
           Linux     ~/.local/share/FoundryVTT
           macOS     ~/Library/Application Support/FoundryVTT
           Windows   %LOCALAPPDATA%\\FoundryVTT

An upgrade replaces the system's own folder whole, so keep no file of yours in it.
Worlds, modules and other systems are not touched. After a failure, the old version is still there.`,

  async run(args) {
    const { positionals } = parseArgs({ args, allowPositionals: true });
    if (positionals.length > 1) throw new UsageError("install takes one FOLDER. Put a path with spaces in quotes.");
    const source = builtPath("system");
    try {
      const systems = join(findDataFolder(positionals[0]), "Data", "systems");
      const target = join(systems, ID);
      checkReplaceable(target);
      const before = versionIn(target);
      replace(systems, source);
      console.log(`Installed Passe d'Armes ${versionIn(source)}${before ? ` over ${before}` : ""} in ${target}`);
      console.log(before ? "Restart Foundry." : "Start Foundry, and create a world with this game system.");
      return 0;
    } catch (error) {
      const { code, path, message } = error as NodeJS.ErrnoException;
      if (!code) throw error;
      throw new UsageError(`cannot install${path ? ` at ${path}` : ""}: ${FAULTS[code] ?? message}.`);
    }
  },
};
