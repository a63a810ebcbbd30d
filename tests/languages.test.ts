import { describe, expect, it } from "vitest";
import { readLanguage, typeset } from "../scripts/build/languages.ts";
import { RULE_SETS } from "../src/rules/index.ts";

function flatten(tree, prefix = "") {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const french = new Map(flatten(readLanguage("fr")));
const english = new Map(flatten(readLanguage("en")));

describe("the languages", () => {
  it("have the same keys", () => {
    expect([...english.keys()].sort()).toEqual([...french.keys()].sort());
  });

  it("have no blank that YAML or the narrator would misread", () => {
    const blank = /\{(?:\p{L}+:)?\w+(?:\|[^|}]*\|[^}]*)?\}/gu;
    const broken = [...french, ...english].filter(
      ([, text]) => text === "null" || /[{}]/.test(text.replace(blank, "")),
    );
    expect(broken).toEqual([]);
  });

  it("follow French typography", () => {
    expect(typeset("« L'épée » : prête ?", "fr")).toBe("«\u00a0L’épée\u00a0»\u00a0: prête\u202f?");
    expect([...french].filter(([, text]) => /["']|\p{L}[;!?]|\p{L}:\s/u.test(text))).toEqual([]);
  });

  it("leave it to the narrator to join a French particle to a name", () => {
    const bare = /(?<![\p{L}’])(à|de|que) \{(actors?|target|foe|other|loser|npc|pc)\}/iu;
    expect([...french].filter(([, text]) => bare.test(text))).toEqual([]);
  });

  it.each(RULE_SETS)("explain every rule, house rule and phase of $id", ({ id, rules, houseRules, phases }) => {
    const keys = [
      ...Object.keys(rules).map((rule) => `rules.${rule}`),
      ...houseRules.flatMap((rule) => [`houseRules.${rule}`, `rules.${rule}`]),
      ...Object.keys(phases).flatMap((phase) => ["name", "hint", "next"].map((part) => `phases.${phase}.${part}`)),
    ];
    expect(keys.filter((key) => !french.has(`PDA.${id}.${key}`) && !french.has(`PDA.${key}`))).toEqual([]);
  });
});
