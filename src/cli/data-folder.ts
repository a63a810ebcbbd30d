import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { UsageError } from "./command.ts";

const WHERE = 'Foundry shows it as "User Data Path", under Configure on its setup screen.';

export function usualFolders(platform = process.platform, env = process.env, home = homedir()): string[] {
  const parents =
    platform === "win32"
      ? [env.LOCALAPPDATA || join(home, "AppData", "Local")]
      : platform === "darwin"
        ? [join(home, "Library", "Application Support")]
        : [env.XDG_DATA_HOME || join(home, ".local", "share"), home, "/local"];
  return parents.map((parent) => join(parent, "FoundryVTT"));
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
const isDataFolder = (path: string): boolean => isFolder(join(path, "Data"));

/** A user who moves their data leaves the old folder behind, with the new one's path in its options. */
function movedTo(folder: string): string {
  try {
    const { dataPath } = JSON.parse(readFileSync(join(folder, "Config", "options.json"), "utf8")) as {
      dataPath?: unknown;
    };
    return typeof dataPath === "string" && dataPath ? resolve(folder, dataPath) : folder;
  } catch {
    return folder;
  }
}

function checkGiven(given: string): string {
  const folder = resolve(given);
  if (!isFolder(folder)) throw new UsageError(`${folder} is not a folder. Name Foundry's data folder: ${WHERE}`);
  if (isDataFolder(folder)) return folder;
  const inner = basename(folder) === "systems" ? dirname(folder) : folder;
  if (basename(inner) === "Data") return dirname(inner);
  // An empty folder is one that Foundry has yet to start in.
  if (readdirSync(folder).length === 0) return folder;
  throw new UsageError(`${folder} holds no "Data" folder, so it is not Foundry's data folder. ${WHERE}`);
}

/** The folder that holds `Data`. The user may also name `Data` or `Data/systems`. */
export function findDataFolder(given = process.env.FOUNDRY_VTT_DATA_PATH || undefined): string {
  if (given !== undefined) return checkGiven(given);
  const candidates = usualFolders().map(movedTo);
  const found = candidates.find(isDataFolder);
  if (found) return found;
  throw new UsageError(
    `Foundry's data folder is not at ${candidates.join(" or ")}.\nName it: passe-darmes install FOLDER. ${WHERE}`,
  );
}
