import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "../engine/schema.ts";
import { storedBy } from "../rules/documents.ts";
import { RULE_SETS } from "../rules/index.ts";
import { importerOf } from "./fixtures.ts";

const RUNS = Number(process.env.RUNS ?? 150);
const WORDS = `Nom,Prénom,Force,Strength,Dextérité,PV,Génération,Nature,Volonté,Combat au contact,Mêlée,Métier,Armes,Équipement,Disciplines,Pouvoirs,Historiques,Histoire,Notes,Effet,Dégâts,Bourse,Camp,Nombre,Aubin,Auspex,épée,dagues,une,et,po,constructor,__proto__`;
const VALUES = "0 1 3 7 -1 +2 28/30 4+5 99999 2d6 x2 11e ●●○ XXO ooo [X][X] (3) ->";
const SIGNS = [...`,;|\t"()[]=*#•.-<&'\\`, ": ", ": ", ", ", "\n", "\n", "\n\n", "\n- ", "\n---\n", "  "];
const MARKUP =
  "[b] [/b] [*] [td] [/td] [tr] [img] [spoiler=A] [size=9] <b> </p> <li> <td> &amp; &#0; ** == {{ [[".split(" ");

const token = fc.oneof(
  ...[WORDS.split(","), VALUES.split(" "), SIGNS, MARKUP].map((tokens) => fc.constantFrom(...tokens)),
);
const soup = fc
  .array(fc.tuple(token, fc.constantFrom("", " ", " ")), { maxLength: 60, size: "max" })
  .map((parts) => parts.flat().join(""));
const input = fc.oneof(
  soup,
  soup.map((text) => `Aubin\nPerception : 1, PV : 9\n${text}`),
  soup.map((text) => `Nom;Arme;Force\n${text}`),
  fc.uint8Array(),
);

describe.each(RULE_SETS)("in $id, any input", ({ id }) => {
  const { read } = importerOf(id);

  it("gives sound actors or else a reason, and never a crash", () => {
    fc.assert(
      fc.property(input, fc.nat(8), (text, cut) => {
        const { fighters, errors } = read(text, { starts: { [cut]: cut % 2 === 0 } });
        expect(fighters.length > 0).toBe(errors.length === 0);
        for (const { type, system } of fighters.flatMap(({ source }) => [source, ...source.items])) {
          const { biography, notes, description, ...stored } = system;
          parse(storedBy(type).schema, stored);
        }
      }),
      { seed: 1, numRuns: RUNS },
    );
  });

  it("loses no word of a sheet", () => {
    const plain = fc.array(
      fc.oneof(
        fc.constantFrom(...WORDS.split(","), ...VALUES.split(" ")),
        fc.constantFrom(": ", ",", "\n", "\n\n", "|", "(", ")"),
      ),
      { maxLength: 12 },
    );
    fc.assert(
      fc.property(plain, plain, (before, after) => {
        const { fighters, errors } = read(
          `Aubin\nPerception : 1, PV : 9\n${before.join(" ")} Zygène ${after.join(" ")}`,
        );
        if (errors.length === 0) expect(JSON.stringify(fighters)).toContain("Zygène");
      }),
      { seed: 1, numRuns: RUNS },
    );
  });
});
