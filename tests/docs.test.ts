import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { describe, expect, it } from "vitest";

const MANUAL = readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? [`docs/${name}`] : []));
const STARTS = ["docs/player.md", "docs/gm.md", "docs/developer.md"];

const prose = (page: string) => readFileSync(page, "utf8").replace(/```[^]*?```/g, "");

/** As GitHub names them. */
const anchorsOf = (page: string) =>
  [...prose(page).matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page: string) =>
  [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
    file: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));

describe("the manual", () => {
  it.each(["README.md", "README.fr.md", ...MANUAL])("has no dead link in %s", (page) => {
    const isDead = ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
    expect(linksOf(page).filter(isDead)).toEqual([]);
  });

  it("leads to every page from the player's, the GM's or the developer's", () => {
    const reached = [...STARTS, ...STARTS.flatMap(linksOf).map(({ file }) => file)];
    expect(MANUAL.filter((page) => !reached.includes(page))).toEqual([]);
  });
});
