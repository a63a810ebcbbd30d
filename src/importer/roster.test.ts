import { describe, expect, it } from "vitest";
import { importerOf } from "./fixtures.ts";

const elhen = importerOf("elhen");
const CLEAN = `Nom,Camp,Nombre,Force,Agilité,Métier,Arme\nCœur d’or,Alliés,1,-1,2,Garde 2,Épée\nOrc,Adversaires,3,2,0,,Hache\n`;
const clean = elhen.read(CLEAN);
const itemsOf = (text, importer = elhen) => importer.read(text).fighters[0].source.items;

describe("a roster", () => {
  it.each(["Espèce", "Kind", "Nature"])("says who is a ghoul under %s", (column) => {
    const { fighters, warnings } = importerOf("vampire").read(`Nom,${column}\nOdon,Goule\n`);
    expect({ warnings, fighters }).toMatchObject({
      warnings: [],
      fighters: [{ source: { system: { nature: "ghoul" } } }],
    });
  });

  it.each([
    ["elhen", "Arc (portée 30 m)", 30],
    ["skirmish", "Arc (portée maximale: 30m)", 30],
    ["vampire", "Bow (range: 30 metres)", 30],
    ["esteren", "Arc", 50],
  ])("gives a weapon its range in %s", (id, weapon, range) => {
    expect(itemsOf(`Nom,Arme\nOdon,${weapon}\n`, importerOf(id))[0].system.range).toBe(range);
  });

  it("gives actors with their side, professions and equipment", () => {
    expect(clean).toMatchObject({ warnings: [], errors: [] });
    expect(clean.fighters).toMatchObject([
      {
        side: "allies",
        count: 1,
        source: {
          name: "Cœur d’or",
          type: "elhenCharacter",
          system: { npc: false, stats: { strength: -1, agility: 2, dexterity: 0 } },
          items: [
            { name: "Garde", system: { kind: "trade", level: 2, covers: { melee: "medium" } } },
            { name: "Épée", type: "elhenWeapon", system: { form: "melee", power: "high" } },
          ],
        },
      },
      { side: "enemies", count: 3, source: { system: { npc: true } } },
    ]);
  });

  const utf16 = Buffer.from(CLEAN, "utf16le");
  it.each([
    ["semicolons", CLEAN.replaceAll(",", ";")],
    ["tabs and CRLF", CLEAN.replaceAll(",", "\t").replaceAll("\n", "\r\n")],
    ["a Markdown table", CLEAN.replace(/.+/g, "| $& |").replaceAll(",", " | ").replace("\n", "\n|---|---|\n")],
    ["a code fence", `\`\`\`csv\n${CLEAN}\`\`\`\n`],
    ["every cell quoted", CLEAN.replace(/[^,\n]+/g, '"$&"')],
    ["a BOM", Buffer.from(`\ufeff${CLEAN}`)],
    ["Windows-1252", Buffer.from(CLEAN.replace("œ", "\x9c").replace("’", "\x92"), "latin1")],
    ["UTF-16 with a BOM", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
    ["UTF-16 without one", utf16],
    ["big-endian UTF-16", Buffer.from(utf16).swap16()],
    [
      "other spellings",
      CLEAN.replace("Force,Agilité,Métier", "FOR,agi.,METIER").replace("Garde 2,Épée", "garde niv. 2,epee"),
    ],
    ["English headers", CLEAN.replace(/.+/, "Name,Side,Count,Strength,Agility,Trade,Weapon")],
    ["signs and no-break spaces", CLEAN.replace("-1,2", "\u00a0−1,+\u202f2")],
    ["Excel's hint at its delimiter", `sep=;\n${CLEAN.replaceAll(",", ";")}`],
    ["a header cell on two lines", CLEAN.replace("Nom,", '"Nom\n",')],
    ["a title and blank rows", `Les gardes, an 3\n,,,\n${CLEAN.replace("\nOrc", "\n\n,,,,,,\nOrc")}`],
  ])("is the same with %s", (_name, input) => expect(elhen.read(input)).toEqual(clean));

  it("needs only names", () => {
    expect(elhen.read("Nom\nToto\nTiti").fighters.map(({ source }) => source.name)).toEqual(["Toto", "Titi"]);
  });

  it("gives a free side to each name it does not know", () => {
    const sides = elhen.read("Nom;Camp\na;Orcs\nb;PJ\nc;Elfes\nd;orcs").fighters.map(({ side }) => side);
    expect(sides).toEqual(["enemies", "allies", "third", "enemies"]);
  });

  it("reads equipment by its figures", () => {
    expect(itemsOf("Nom;Arme;Armure;Hobby\nA;Javeline (distance, faible, recharge 1), Dague;2;Garde 1")).toMatchObject([
      { name: "Garde", system: { kind: "hobby" } },
      { name: "Javeline", system: { form: "ranged", power: "low", reload: 1 } },
      { name: "Dague" },
      { name: "Armure", system: { protection: 2 } },
    ]);
    expect(itemsOf("Nom;Dégâts;Arme;Absorption\nA;2d6+1;Fléau;3", importerOf("skirmish"))).toMatchObject([
      { name: "Fléau", system: { damage: "2d6+1" } },
      { type: "skirmishArmor", system: { absorption: 3 } },
    ]);
  });

  it("fills what follows from another column", () => {
    expect(importerOf("skirmish").read("Nom,PV\nA,31").fighters[0].source.system.pv).toEqual({ value: 31, max: 31 });
    const { fighters, warnings } = importerOf("esteren").read("Nom,Attaque,Raison\nLoup,9,\nYann,9,3");
    expect(fighters.map(({ source }) => source.system.creature.direct)).toEqual([true, false]);
    expect(warnings).toEqual([expect.stringContaining("Row 3")]);
  });

  it("reports what it does not know", () => {
    expect(elhen.read("Nom;Âge;Arme\nA;31;Bidule\nB;32;Bidule").warnings).toEqual([
      "Row 1: the column “Âge” is unknown, and goes to the biography.",
      "Row 2: “Bidule” is not in the compendium. Check its figures on the sheet.",
    ]);
  });

  it("names the row and column of every bad value, and gives nobody", () => {
    const { fighters, errors } = elhen.read("Titre\nNom;FOR;Métier\nA;fort;\n\nB;1;Garde 9\n;1;\nC;1;;x\nD;1,5");
    expect(fighters).toEqual([]);
    expect(errors).toEqual([
      expect.stringMatching(/^Row 7: “x” lies past the last column/),
      "Row 3, column “FOR”, value “fort”: “Force” must be a whole number.",
      expect.stringMatching(/^Row 5, column “Métier”, value “Garde 9”: .* at most 4/),
      expect.stringMatching(/^Row 6: the name is missing/),
      expect.stringMatching(/^Row 8, column “FOR”, value “1,5”/),
    ]);
  });

  it.each([
    ["", /No character/],
    ["Force,Agilité\n1,2", /no “Name” column/],
    ['Nom,Force\n"Toto,1\nTiti,2', /Row 2: a quotation mark/],
    [Buffer.from("PK\x03\x04\x14\0\x06\0\x08\b\b!xl/workbook.xml"), /not text/],
    [new Uint8Array(5 * 1024 * 1024 + 1), /larger than 5 MB/],
    [`Nom\n${"a\n".repeat(5001)}`, /more than 5000 rows/],
  ])("refuses what is no roster (%#)", (input, reason) => {
    expect(elhen.read(input).errors).toEqual([expect.stringMatching(reason)]);
  });

  it("takes 5,000 rows", () => {
    expect(elhen.read(`Nom;Arme\n${"a;Épée\n".repeat(5000)}`).fighters).toHaveLength(5000);
  });

  it("refuses too many items in all before it reads any", () => {
    const row = `a;${Array(100).fill("Épée").join(",")}\n`;
    expect(elhen.read(`Nom;Arme\nb;Épée (recharge 999)\n${row.repeat(4999)}`).errors).toEqual([
      expect.stringMatching(/at most 100000 items/),
    ]);
  });

  it("keeps an unknown column in the biography", () => {
    expect(elhen.read("Nom;Bio;Âge\nA;Née ici.;31").fighters[0].source.system.biography).toBe(
      "<p>Née ici.</p><p>Âge : 31</p>",
    );
  });

  it("reads known items however they are written, and any other name as it is", () => {
    const items = itemsOf("Nom;Équipement\nA;une épée et deux dagues, Bâton de marche, Corde et grappin, 3 pommes");
    expect(items.map(({ name }) => name)).toEqual([
      "Épée",
      "Dague",
      "Dague",
      "Bâton de marche",
      "Corde et grappin",
      "3 pommes",
    ]);
  });

  it("takes a correction in place of a bad value", () => {
    const { fighters } = elhen.read("Nom;Force;Arme\nA;fort;Arc", {
      values: { 2: { name: "B", "stats.strength": "2", "list.Weapon": "Épée" } },
    });
    expect(fighters).toEqual(elhen.read("Nom;Force;Arme\nB;2;Épée").fighters);
  });

  it.each(["**Garde 3**", "Garde3", "Garde [3]"])("never takes the digit of %s for a slip", (written) => {
    for (const delimiter of [";", ",", "\t"]) {
      const { fighters, warnings } = elhen.read(`Nom${delimiter}Métier\nA${delimiter}${written}`);
      expect(fighters[0].source.items.map(({ name }) => name)).toEqual([written]);
      expect(warnings).toEqual([expect.stringContaining("not in the compendium")]);
    }
  });

  it("keeps markup as text", () => {
    const [{ source }] = elhen.read("Nom;Biographie\nA;<img src=x> & co").fighters;
    expect(source.system.biography).toBe("<p>&lt;img src=x&gt; &amp; co</p>");
  });
});
