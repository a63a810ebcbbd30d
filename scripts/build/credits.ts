import { readdirSync, readFileSync } from "node:fs";

const PICTURES = `The pictures in icons/ are from https://game-icons.net, by Lorc, Delapouite and the site's other authors, under
CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/). They are recolored and set on a tile.`;

const FONTS = ["alegreya", "cinzel", "grenze-gotisch", "im-fell-english-sc", "uncial-antiqua"].map(
  (font) => `@fontsource/${font}`,
);

const IMPORTER = [
  "@bbob/parser",
  "@bbob/plugin-helper",
  "@exodus/bytes",
  "entities",
  "fastest-levenshtein",
  "htmlparser2",
  "linkify-it",
  "markdown-it",
  "mdurl",
  "papaparse",
  "punycode.js",
  "uc.micro",
];

function noticeOf(name: string): string {
  const folder = `node_modules/${name}`;
  const file = readdirSync(folder).find((candidate) => /^licen[cs]e/i.test(candidate));
  return `== ${name} ==\n\n${readFileSync(`${folder}/${file}`, "utf8").trim()}`;
}

/** What the system's zip owes to others. */
export function systemCredits(): string {
  return `${[PICTURES, ...[...FONTS, ...IMPORTER, "fflate", "morphdom", "ngraph.path", "pure-rand", "valibot"].map(noticeOf)].join("\n\n")}\n`;
}

/** What the practice table bundles beside the system. */
export function tableCredits(): string {
  const bundled = [
    "@fontsource/alegreya",
    "@fontsource/signika",
    "@fortawesome/fontawesome-free",
    "fflate",
    "handlebars",
    "ws",
  ];
  return `${bundled.map(noticeOf).join("\n\n")}\n`;
}
