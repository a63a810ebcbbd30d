// One habit at a time. Whole posts are in tests/fixtures/sheets.
import { describe, expect, it } from "vitest";
import { RULE_SETS } from "../../rules/index.ts";
import { importerOf } from "../fixtures.ts";
import { summaryOf } from "./fixtures.ts";

const importers = Object.fromEntries(RULE_SETS.map(({ id }) => [id, importerOf(id)]));
const charactersIn = (id, text) => summaryOf(importers[id], id, text).characters;
const under = (id, text) => charactersIn(id, `Nom : Aubin\n${text}`)[0];

describe("values", () => {
  it.each([
    ["skirmish", "HP / Max HP: 14 / 22", "pv.value 14, pv.max 22"],
    ["skirmish", "PV max : 22\nPV : 14", "pv.value 14, pv.max 22"],
    ["skirmish", "PV actuels / max : 14 / 22", "pv.value 14, pv.max 22"],
    ["skirmish", "Health: [14/22]", "pv.value 14, pv.max 22"],
    ["elhen", "✿ Force ▸ +2\n✿ Sexe : ♀", "stats.strength 2, gender feminine"],
    ["elhen", "♦ Force ♦ -2", "stats.strength -2"],
    ["elhen", "Force +2 ~ Agilité +1 // Beauté -1", "stats.strength 2, stats.agility 1, stats.beauty -1"],
    ["vampire", "Generation: Tenth", "generation 10"],
    ["vampire", "Clan : Toréador de onzième génération\nHistoriques : Génération 3", "generation 11"],
    ["vampire", "Clan & Generation | Nosferatu, 10th", "generation 10"],
    ["vampire", "Génération : 13e de base, 11e avec l'historique", "generation 11"],
    ["vampire", "Sire : Mahaut, 8e génération\nForce 2", "attributes.strength 2"],
    ["vampire", "Race : Humain (un valet)", "nature mortal"],
    ["vampire", "Physique : Endurance 2\nDisciplines : Endurance 3", "attributes.stamina 2, disciplines.fortitude 3"],
    ["vampire", "Puissance 1 : il plie un fer.\nPuissance 2 : il le rompt.", "disciplines.potence 2"],
    ["vampire", "Str 3/Dex 2", "attributes.strength 3, attributes.dexterity 2"],
    ["vampire", "Str: [XXX--] Dex: ØØOOO", "attributes.strength 3, attributes.dexterity 2"],
    ["vampire", "Str [b]OOO[/b]OO, Dex ●●[color=grey]●●●[/color]", "attributes.strength 3, attributes.dexterity 2"],
    ["vampire", "Performance/Singing 3", "abilities.performance 3, specialties.performance Singing"],
    ["vampire", "| Bagarre | 4 | Prises |", "abilities.brawl 4, specialties.brawl Prises"],
    ["vampire", "Blood Pool/Max per Turn: 15/3", "blood 15"],
    ["vampire", "Backgrounds - Generation: 2, Mentor: 3", "generation 11"],
    ["vampire", "Clan: None (ghoul)\nForce 1", "nature ghoul"],
    [
      "vampire",
      "Physique 3/2/1, Per/Int/Wits 1/1/4",
      "attributes.strength 3, attributes.dexterity 2, attributes.wits 4",
    ],
    ["vampire", "Attributs 7/5/3\nForce : 2 ➜ 3, Dextérité : IV", "attributes.strength 3, attributes.dexterity 4"],
    ["vampire", "Génération (2) : 11e", "generation 11"],
    ["vampire", "Volonté : 6\nVolonté temporaire : 4", "willpower.max 6, willpower.value 4"],
    ["vampire", "Strength 2\nThaumaturgical Paths: Blood 3, Flames 1", "attributes.strength 2"],
    ["vampire", "Gear: $1,200", "purse 1200"],
    ["elhen", "Équipement : une vingtaine de sous", "purse 20"],
    ["esteren", "Craft (Creativity): 2 (+5) 7", "ways.creativity 5, domains.craft 2"],
    ["esteren", "Craft [Creativity] - 2 (+5)", "ways.creativity 5, domains.craft 2"],
    ["esteren", "Craft (Creativity 5): 2", "ways.creativity 5, domains.craft 2"],
    ["esteren", "Craft/Creativity: 2+5", "ways.creativity 5, domains.craft 2"],
    ["esteren", "Craft: 2 + 5 (Creativity) = 7", "ways.creativity 5, domains.craft 2"],
    ["esteren", "Domaine | Voie | Niveau | Total\nArtisanat | 5 | 2 | 7", "ways.creativity 5, domains.craft 2"],
    ["esteren", "Artisanat : 2 (+1)", "domains.craft 2"],
  ])("in %s, %j gives %s", (id, text, values) => expect(under(id, text).values).toBe(values));
});

describe("items", () => {
  it.each([
    ["skirmish", "Gear\nA dagger, a rope and 20 silver coins.", "Dagger (weapon 1d6), Rope (gear 1)"],
    ["skirmish", "Force 3\nArmé d'une hache et d'un arc", "Hache (weapon 1d6+3), Arc (weapon 2d6)"],
    ["skirmish", "Équipement\nhache • arc\n\nlance", "Hache (weapon 1d6+3), Arc (weapon 2d6), Lance (weapon 1d6+2)"],
    ["skirmish", "Divers : une hache, un arc", "Hache (weapon 1d6+3), Arc (weapon 2d6)"],
    ["skirmish", "Armes & armures : épée à 2 mains", "Épée à deux mains (weapon 2d6+1)"],
    ["skirmish", "Gear: Scale armor (3)", "Scale armor (armor 3)"],
    ["skirmish", "Protection : Broigne (absorbe 2)", "Broigne (armor 2)"],
    ["elhen", "Trade & level: Soldier 2", "Soldier (profession 2)"],
    ["elhen", "Métier (niveau) : Marin (3)", "Marin (profession 3)"],
    ["elhen", "Force 1\nlance et bouclier", "Lance (weapon), Bouclier (armor 1)"],
    ["elhen", "Force 1\nPassé : Il a tout perdu. Son métier : survivre", undefined],
    ["skirmish", "Gear: Padded jack (armour 1)", "Padded jack (armor 1)"],
    ["vampire", "Disciplines: Celerity 1,\nOgham 2", "Ogham (discipline 2)"],
    [
      "vampire",
      "Wits 2\nAbility | Dots | Discipline | Dots\nKnots | 1 | Ogham | 2",
      "Knots (ability 1), Ogham (discipline 2)",
    ],
    ["esteren", "Voyage : 5\nDiscipline : Cartes 6", "Cartes (discipline 6 travel)"],
    ["vampire", "Attack: Gore for Strength +2", "Gore (weapon 2)"],
    ["vampire", "Key abilities: Boating 4", "Boating (ability 4)"],
    ["vampire", "Auspex 1 : il entend tout.\nAuspex 2 : il voit les auras.", "Auspex (discipline 2)"],
    ["vampire", "Force 2, Armure : 0", undefined],
    ["vampire", "Force 2\nSoak: 3", undefined],
    ["vampire", "Talents : Bagarre 2 ou 3, Empathie 1 - les enfants", undefined],
    ["vampire", "Disciplines\nCélérité 1\nOther Traits\nPoison lore 2", undefined],
    ["vampire", "Gear: Glock 17, Arrows 20, Rope 2", "Glock 17 (gear 1), Arrows (gear 20), Rope (gear 2)"],
    ["vampire", "Armes : un Beretta 92, Colt 45 (dégâts 4)", "Beretta 92 (weapon 1), Colt 45 (weapon 4)"],
    ["vampire", "Équipement\n- Fléau : dégâts 4", "Fléau (weapon 4)"],
    ["vampire", "Disciplines\nCélérité 1\n\nOgham 2\n\nHumanité 5", "Ogham (discipline 2)"],
    ["vampire", "Disciplines\n1 Auspex\nRoad of Kings 5", "Auspex (discipline 1)"],
    ["skirmish", "Armes : Arc (2d6, 70 m), Lance (3 m)", "Arc (weapon 2d6), Lance (weapon 1d6+2)"],
    ["skirmish", "Sac : clous : 20, dague *2", "Dague (weapon 1d6), Dague (weapon 1d6), Clous (gear 20)"],
    ["esteren", "Voyage : 2\nDisciplines : aucune\nProuesses : 5\nDisciplines : Nage 6", "Nage (discipline 6 feats)"],
    ["skirmish", "Sac : Dague : 1d4, corde", "Dague (weapon 1d4), Corde (gear 1)"],
    ["vampire", "Compétences : Conduite 2 (spé : motos)", "Conduite (ability 2 motos)"],
    ["esteren", "* Milieu naturel 5\n** Survie 7", "Survie (discipline 7 nature)"],
    ["esteren", "Prouesses 5\n  Combat en selle 6", "Combat en selle (discipline 6 feats)"],
  ])("in %s, %j gives %s", (id, text, items) => expect(under(id, text).items).toBe(items));
});

describe("names", () => {
  it.each([
    [">>> Aubin <<<\nForce 1", ["Aubin"]],
    ["⚔️ Aubin ⚔️\nForce 1\n\n[ Berthe ]\nForce 2", ["Aubin", "Berthe"]],
    ["[b]« Aubin »[/b]\nForce 1", ["Aubin"]],
    ["# Les PNJ du port\n\nAubin\nForce 1", ["Aubin"]],
    ["Fiche n°1 : Aubin\nForce 1\n\nFiche n°2 : Berthe\nForce 2", ["Aubin", "Berthe"]],
    ["Aubin (garde)\nForce 1\nBerthe (voleuse)\nBeauté 2", ["Aubin", "Berthe"]],
    ["V. Aubin\nForce 1", ["V. Aubin"]],
    ["Loup noir. Attributs : Force 3, Agilité 2", ["Loup noir"]],
    ['[quote="Aubin"]Force : 1[/quote]', ["Aubin"]],
    ['[quote="Admin"]Postez ici.[/quote]\nAubin\nForce : 1', ["Aubin"]],
    ["Nom : Vorn, comme son père\nPrénom : Aubin\nForce 1", ["Aubin Vorn"]],
    ["Nom : Aubin\nForce 1\n\n[b]Derrière l'écran[/b]\nPrénom : Julien", ["Aubin"]],
    ["# Aubin\nI. Traits\nForce 1\nII. Armes\nArc\n\n# Nine\nI. Traits\nBeauté 2\nII. Armes\nLance", ["Aubin", "Nine"]],
  ])("%j names %j", (text, names) => expect(charactersIn("elhen", text).map(({ name }) => name)).toEqual(names));

  it("may stand above nothing but a rank", () => {
    const characters = charactersIn("vampire", "Ann\nGeneration: 8th\n\nBors\nGeneration: 9th\nPotence 3");
    expect(characters.map(({ name }) => name)).toEqual(["Ann", "Bors"]);
  });

  it("may say what kind of creature it is", () => {
    expect(charactersIn("vampire", "# Le Bedeau (goule)\nForce 1")[0].values).toBe("nature ghoul");
  });
});

it.each([
  ["Gear: Nail 20", "Nail (gear 20)"],
  ["Disciplines\nCelerity 1\n\nLuck 2", undefined],
])("asks about %j, which may also give %s", (text, items) => {
  const [{ source }] = importers.vampire.answer(`Name: Aubin\n${text}`, 1);
  expect(source.items.map(({ name, system }) => `${name} (gear ${system.quantity})`)[0]).toBe(items);
});

it.each(["[b]Garde 2[/b]\n", "Garde 2\nClan : Brujah"])("takes %j, after a list of ratings, for a name", (title) => {
  const names = charactersIn("vampire", `Aubin\nForce 2\nDisciplines\nCélérité 1\n\n${title}\nForce 3\nAstuce 2`);
  expect(names.map(({ name }) => name)).toEqual(["Aubin", "Garde 2"]);
});

it.each([
  ["Prénom (d'emprunt) : Colin", "emprunt"],
  ["Armes préférées : arc", "Armes préférées : arc"],
  ["Nature (cachée) : Goule", "cachée"],
  ["Équipement : casque (+1)", "+1"],
  ["Argent : 3 livres tournois", "Bourse : 3 livres tournois"],
])("keeps what %j says beyond its value", (text, kept) => expect(under("vampire", text).biography).toContain(kept));

it("warns of each trait that a line leaves without a number", () => {
  const { warnings, questions } = importers.vampire.read("Aubin\nForce ▸ 3 (5), Charisme ▸ beaucoup, Astuce ?");
  expect(warnings.slice(0, 2)).toEqual([expect.stringContaining("Charisme"), expect.stringContaining("Astuce")]);
  expect(questions).toEqual([expect.stringContaining("lasting value")]);
});

it("keeps the name of a template, unless it only draws a rating", () => {
  expect(under("vampire", "Force : {{dots|3}}\n{{Disparu|1242}}")).toMatchObject({
    values: "attributes.strength 3",
    biography: "{{Disparu}} ¶ 1242",
  });
});
