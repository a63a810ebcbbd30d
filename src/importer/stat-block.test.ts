import { describe, expect, it } from "vitest";
import { importerOf } from "./fixtures.ts";

const elhen = importerOf("elhen");
const toto = elhen.read("Nom;Force;Agilité;Métier;Arme\nToto le Brave;-1;2;Garde 2;Épée, Arc");

describe("a stat block", () => {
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

  it("reports unknown labels and skipped lines, and places a bad value", () => {
    expect(elhen.read("Toto\nÂge : 31 Force : 1\nIl aime la bière.").warnings).toEqual([
      "Row 3 is ignored: “Il aime la bière.”.",
      "Row 2: the column “Âge” is unknown, and is not imported.",
    ]);
    expect(elhen.read("Toto\nForce : beaucoup").errors).toEqual([expect.stringMatching(/^Row 2, column “Force”/)]);
    expect(elhen.read("Toto\nForce : 1\nForce : 2").errors).toEqual([expect.stringMatching(/^Row 3.*another value/)]);
  });
});
