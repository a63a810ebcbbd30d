import { describe, expect, it } from "vitest";
import { writePoints } from "../experience.ts";
import { importerOf } from "../fixtures.ts";
import { valueAt } from "../paths.ts";

const elhen = importerOf("elhen");
const toto = elhen.read("Nom;Force;Agilité;Métier;Arme\nToto le Brave;-1;2;Garde 2;Épée, Arc");

describe("a sheet", () => {
  it.each([
    "Nom : Toto le Brave\nForce : -1\nAgilité : +2\nMétier : Garde 2\nArmes : Épée, Arc",
    "Nom: Toto le Brave Force: −1 Agilité: +2 Métier: Garde 2 Armes: Épée, Arc",
    "Toto le Brave\nForce : -1, Agilité : +2 | Métier : Garde (2) - Armes : épée ; arc",
    "[center][size=18][b]Toto le Brave[/b][/size][/center]\n[u]Caractéristiques[/u]\n[b]Force :[/b] [color=#f00]-1[/color] / [b]Agilité[/b] : +2\n[b]Métier[/b] : Garde niveau 2\nArmes :\n[list]\n[*]Épée\n[*]Arc\n[/list]",
    "# Toto le Brave\n\n- **Force** : -1\n- **Agilité :** +2\n\n## Métier\nGarde 2\n\n## Équipement\n- Épée\n- Arc",
    "**Toto le Brave**\nFOR -1, AGI +2\nMétier : Garde 2\nÉquipement : épée, arc.",
    "| Nom | Toto le Brave |\n|---|---|\n| Force | -1 |\n| Agilité | +2 |\n| Métier | Garde 2 |\n| Armes | Épée, Arc |",
    "Nom\tToto le Brave\nForce\t-1\nAgilité\t2\nMétier\tGarde 2\nArmes\tÉpée, Arc",
  ])("reads like a row (%#)", (text) => expect(elhen.read(text)).toEqual(toto));

  it("holds several characters", () => {
    const names = (text) => elhen.read(text).fighters.map(({ source }) => [source.name, source.system.stats.strength]);
    const expected = [
      ["Toto", 1],
      ["Orc", 3],
    ];
    expect(names("Toto\nForce : 1\n\nOrc\nBeauté : -2\nForce : 3")).toEqual(expected);
    expect(names("Nom : Toto\nForce : 1\nNom : Orc\nForce : 3")).toEqual(expected);
  });

  it("reads grouped traits and dots", () => {
    const text =
      "Aymeric\nGénération : 10e\nPhysique : Force 3, Dextérité ●●●●○\nDisciplines : Célérité 2, Force d'âme 1, Auspex 3";
    expect(importerOf("vampire").read(text).fighters[0].source).toMatchObject({
      system: { generation: 10, attributes: { strength: 3, dexterity: 4 }, disciplines: { celerity: 2, fortitude: 1 } },
      items: [{ name: "Auspex", system: { rating: 3 } }],
    });
  });

  it("keeps what it does not know, and a bad value, and says so", () => {
    const { fighters, warnings } = elhen.read("Toto\nÂge : 31 Force : beaucoup Agilité : 2\nIl aime <la> bière.");
    expect(fighters[0].source.system).toMatchObject({
      stats: { agility: 2 },
      biography: "<p>Âge : 31, Force : beaucoup</p><p>Il aime &lt;la&gt; bière.</p>",
    });
    expect(warnings).toEqual([
      "Row 2: “beaucoup” is not a possible value for “Force”, and goes to the biography.",
      expect.stringMatching(/^Toto: 2 lines with no field go to the biography/),
    ]);
  });

  it.each([
    ["elhen", "Toto\nForce : 1\nForce : 2", /already has a value/, "stats.strength", [1, 2]],
    ["vampire", "Toto\nForce 3 (5)", /lasting value/, "attributes.strength", [3, 5]],
    ["vampire", "Toto\nAstuce 2+1", /lasting value/, "attributes.wits", [2, 3]],
    ["vampire", "Toto\nGénération : 5", /background/, "generation", [5, 8]],
  ])("asks what is really ambiguous (%#)", (id, text, question, path, values) => {
    const { read, answer } = importerOf(id);
    expect(read(text).questions).toEqual([expect.stringMatching(question)]);
    expect([0, 1].map((option) => valueAt(answer(text, option)[0].source.system, path))).toEqual(values);
  });

  it("of another game is not passed off as read", () => {
    expect(elhen.read("Nom : Blaise\nVigueur : 3\nAstuce : 2").warnings).toContainEqual(
      expect.stringMatching(/^Blaise: no trait was recognised/),
    );
  });

  it("opens the log of experience, and asks what the first of two numbers is", () => {
    const pointsOf = ([{ experience }]) => experience?.map(({ points }) => points);
    const sheet = (line) => `Toto\nForce : 1\n${line}`;
    expect(pointsOf(elhen.read(sheet("XP : 12")).fighters)).toEqual([12]);
    expect(pointsOf(elhen.read("Nom;XP\nToto;12").fighters)).toEqual([12]);
    expect([0, 1].map((option) => pointsOf(elhen.answer(sheet("Expérience : 5/23"), option)))).toEqual([
      [23, -18],
      [23, -5],
    ]);
    expect(elhen.read(sheet("Expérience : ancien soldat")).fighters[0].source.system.biography).toContain("soldat");
    expect(elhen.read("Nom;XP\nToto;beaucoup").errors).toEqual([expect.stringMatching(/^Row 2, column “XP”/)]);
  });

  it("has its experience corrected in points", () => {
    const text = "Toto\nForce : 1\nXP : 5/23";
    expect(writePoints(elhen.read(text).fighters[0].experience)).toBe("5/23");
    const corrected = (experience) => elhen.read(text, { values: { 0: { experience } } });
    expect(writePoints(corrected("8").fighters[0].experience)).toBe("8");
    expect(corrected("").fighters[0].experience).toBeUndefined();
    expect(corrected("huit").errors).toEqual([expect.stringContaining("“XP”")]);
  });

  it("leaves experience to a table's trait of that name", () => {
    const { read } = importerOf("elhen", [{ id: "xp", label: "XP", kind: "text" }]);
    expect(read("Toto\nForce : 1\nXP : 12").fighters).toMatchObject([{ source: { system: { traits: { xp: "12" } } } }]);
  });

  it("is split, merged and renamed as the GM says", () => {
    const text = "Aubin\nForce 1\n\nBerthe\nAgilité 2\nBeauté 3";
    const names = (corrections) => elhen.read(text, corrections).fighters.map(({ source }) => source.name);
    expect(names({})).toEqual(["Aubin", "Berthe"]);
    expect(elhen.answer(text, 1)).toHaveLength(1);
    expect(elhen.read(text, { starts: { 2: false } }).fighters).toMatchObject([
      { source: { system: { stats: { strength: 1, agility: 2 }, biography: "<p>Berthe</p>" } } },
    ]);
    expect(names({ starts: { 4: true } })).toEqual(["Aubin", "Berthe", "#3"]);
    expect(names({ starts: { 4: true }, values: { 4: { name: "Colin" } } })).toEqual(["Aubin", "Berthe", "Colin"]);
  });

  it.each([
    ["Force : 1", /name is missing/],
    ["Bonjour à tous.\nIl fait beau.", /No character/],
    ['{ "name": "Toto", "strength": 1 }', /This is JSON/],
  ])("refuses what names nobody (%#)", (text, reason) => {
    expect(elhen.read(text).errors).toEqual([expect.stringMatching(reason)]);
  });
});
