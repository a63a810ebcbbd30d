import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { template } from "../scripts/build/manifest.ts";

describe("the system's zip", () => {
  const files = unzipSync(readFileSync("dist/passe-darmes.zip"));
  const manifest = JSON.parse(strFromU8(files["system.json"]));
  const scripts = Object.keys(files).filter((path) => path.endsWith(".js"));

  it("holds every file that its manifest names, and no template.json", () => {
    const pictures = [manifest.background, ...manifest.media.map(({ url }) => url)];
    const named = [
      ...manifest.esmodules,
      ...manifest.styles,
      ...manifest.languages.map(({ path }) => path),
      ...pictures.map((path) => path.replace("systems/passe-darmes/", "")),
    ];
    expect(named.filter((path) => !(path in files))).toEqual([]);
    expect(files).not.toHaveProperty(["template.json"]);
  });

  it("credits the pictures, the font and the libraries that it ships", () => {
    expect(strFromU8(files["CREDITS.txt"])).toMatch(/game-icons[^]*CC BY 3\.0[^]*Open Font License[^]*valibot/);
  });

  it("claims no verified version of Foundry", () => {
    expect(manifest.compatibility).not.toHaveProperty("verified");
  });

  it("keeps the name of every subclass, since worlds store those of rolls and sheets", () => {
    const sources = readdirSync("src/foundry", { recursive: true }).filter((path) => /(?<!\.test)\.ts$/.test(path));
    const code = sources.map((path) => readFileSync(`src/foundry/${path}`, "utf8")).join("\n");
    const names = [...code.matchAll(/\bclass (\w+) extends/g)].map(([, name]) => name);
    const bundle = scripts.map((path) => strFromU8(files[path])).join("\n");
    expect(names).toContain("ElhenProfessionRoll");
    expect(names.filter((name) => !new RegExp(`\\b(${name}=class|class ${name})\\b`).test(bundle))).toEqual([]);
  });

  it("has an entry that no script imports, since the host may load it under another address", () => {
    const [entry] = manifest.esmodules;
    expect(scripts.filter((path) => strFromU8(files[path]).includes(`/${entry}`))).toEqual([]);
  });

  it("has a source map, with its sources, for each script that holds any", () => {
    // The entry is one import, and the bundler's helper has no source.
    expect(strFromU8(files["passe-darmes.js"])).toMatch(/^(import"[^"]+";)+$/);
    const mapped = scripts.filter((path) => !/^passe-darmes\.js|rolldown-runtime/.test(path));
    expect(mapped.filter((path) => !strFromU8(files[path]).endsWith(`sourceMappingURL=${basename(path)}.map`))).toEqual(
      [],
    );
    const maps = mapped.map((path) => JSON.parse(strFromU8(files[`${path}.map`])));
    expect(maps.flatMap(({ sourcesContent }) => sourcesContent)).toContain(readFileSync("src/foundry/main.ts", "utf8"));
    expect(maps.flatMap(({ sources }) => sources).filter((path) => !path.startsWith("../"))).toEqual([]);
  });
});

it("template.json is up to date (npm run template)", () => {
  expect(readFileSync("template.json", "utf8").replaceAll("\r\n", "\n")).toBe(template());
});
