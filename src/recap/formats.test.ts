import { describe, expect, it } from "vitest";
import { block } from "./blocks.ts";
import { render } from "./formats.ts";

const NAME = "<img src=x onerror=alert(1)> [b]*{{x}} $&";
const blocks = [
  block("heading", "Tour 1"),
  {
    kind: "quote",
    spans: [
      { text: "Aubrée ", bold: true },
      { text: "Ha !\n\n- Ho !", italic: true },
    ],
  },
  block("item", "un"),
  block("item", "deux"),
  block("text", "Fin."),
];

describe("the formats of a recap", () => {
  it.each([
    ["text", "Tour 1\n\nAubrée Ha !\n- Ho !\n\n- un\n- deux\n\nFin."],
    ["markdown", "## Tour 1\n\n> **Aubrée** *Ha !*\\\n*\\- Ho !*\n\n- un\n- deux\n\nFin."],
    [
      "bbcode",
      "[b][u]Tour 1[/u][/b]\n\n[quote][b]Aubrée[/b] [i]Ha ![/i]\n[i]- Ho ![/i][/quote]\n\n[list]\n[*]un\n[*]deux\n[/list]\n\nFin.",
    ],
  ])("writes %s", (format, expected) => {
    expect(render(blocks, format)).toBe(expected);
  });

  it.each([
    ["text", NAME],
    ["markdown", "\\<img src=x onerror=alert(1)\\> \\[b\\]\\*\\{\\{x\\}\\} $\\&"],
    ["bbcode", "<\u200bimg src=x onerror=alert(1)> [\u200bb]*{{x}} $&"],
    ["html", "<p>&#60;img src=x onerror=alert(1)&#62; [b]*{{x}} $&#38;</p>"],
  ])("keeps a name as text in %s", (format, expected) => {
    expect(render([block("text", NAME)], format)).toBe(expected);
  });

  it("keeps Foundry from making rolls and links of a name", () => {
    expect(render([block("text", "[[/r 1d6]] @UUID[Actor.x]")], "html")).not.toMatch(/\[\[|@UUID\[/);
  });
});
