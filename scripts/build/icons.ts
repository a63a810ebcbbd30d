import { readFileSync } from "node:fs";
import { icons } from "@iconify-json/game-icons";
import { filesUnder, writeFile } from "./files.ts";

const NAME = /\bgi-([a-z0-9]+(?:-[a-z0-9]+)*)/g;

/** Writes each game-icons picture that the given folders name as `gi-<name>`, on a tile that suits both themes. */
export function writeIcons(folders: string[], outDir: string): void {
  const texts = folders.flatMap((folder) =>
    filesUnder(folder)
      .filter((path) => /\.(js|json|hbs|yml)$/.test(path))
      .map((path) => readFileSync(`${folder}/${path}`, "utf8")),
  );
  for (const name of new Set([...texts.join("\n").matchAll(NAME)].map(([, found]) => found ?? ""))) {
    const icon = icons.icons[name];
    if (!icon) throw new Error(`game-icons has no picture called "${name}".`);
    const tile = '<rect width="512" height="512" rx="56" fill="#38302b"/>';
    const picture = `<g color="#f3e9d7" transform="translate(41 41) scale(.84)">${icon.body}</g>`;
    const frame = 'xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512"';
    writeFile(`${outDir}/gi-${name}.svg`, `<svg ${frame}>${tile}${picture}</svg>`);
  }
}
