import { readFileSync } from "node:fs";
import {
  accept,
  createActors,
  createFight,
  openSheet,
  row,
  setSetting,
  showTracker,
  stored,
  warning,
} from "./support/fight.ts";
import { command, fighterIds, narrate } from "./support/referee.ts";
import { editedWorld } from "./support/saved-world.ts";
import { openAndClick } from "./support/sidebar.ts";
import { expect, test } from "./support/table.ts";
import { hector } from "./support/tavern.ts";

/** Runs in the page: every field of every model that is not a group, by `<type>.<path>`. */
function describeFields() {
  const leaves = (field, path) =>
    field.fields
      ? Object.entries(field.fields).flatMap(([key, one]) => leaves(one, `${path}.${key}`))
      : [[path, field]];
  const models = ["Actor", "Item", "Combat", "ChatMessage"].flatMap((name) => Object.entries(CONFIG[name].dataModels));
  return Object.fromEntries(
    models
      .flatMap(([type, model]) => leaves(model.schema, type))
      .map(([path, { label, min, max, integer, maxLength, choices }]) => [
        path,
        { label, min, max, integer, maxLength, choices: choices?.() },
      ]),
  );
}

test("each type has a model of its own name", async ({ table }) => {
  const gm = await table.join("gm");
  const names = await gm.evaluate(() =>
    ["Actor", "Item", "Combat", "ChatMessage"].map((name) =>
      Object.fromEntries(Object.entries(CONFIG[name].dataModels).map(([type, model]) => [type, model.name])),
    ),
  );
  const { Actor, Item } = JSON.parse(readFileSync("dist/system/system.json", "utf8")).documentTypes;
  const named = (types) =>
    Object.fromEntries(Object.keys(types).map((type) => [type, `${type[0].toUpperCase()}${type.slice(1)}Model`]));
  expect(names).toEqual([
    named(Actor),
    named(Item),
    { base: "FightModel" },
    { card: "CardModel", rollRequest: "RollRequestModel" },
  ]);
});

for (const [lang, stunned, level, kinds] of [
  ["fr", "Sonné", "Niveau", { trade: "Métier", hobby: "Hobby" }],
  ["en", "Stunned", "Level", { trade: "Trade", hobby: "Hobby" }],
] as const) {
  test(`a module finds the bounds of every field, and its label in ${lang}`, async ({ table }) => {
    const gm = await table.join("gm", { lang });
    const fields = await gm.evaluate(describeFields);
    expect(fields).toMatchObject({
      "elhenCharacter.stats.perception": { label: "Perception", min: -20, max: 20, integer: true },
      "elhenCharacter.wounds.stunned": { label: stunned },
      "elhenProfession.level": { label: level, min: 1, max: 4 },
      "elhenProfession.kind": { choices: kinds },
      "skirmishWeapon.damage": { maxLength: 200 },
      "vampireCharacter.generation": { min: 4, max: 13 },
      "esterenDiscipline.rating": { min: 6, max: 15 },
    });
    const isWorded = (text) => /^\p{Lu}[^{}.|]*$/u.test(text);
    const flawed = Object.entries(fields).filter(
      ([, { label, choices = {}, integer, min, max }]) =>
        ![label, ...Object.values(choices)].every(isWorded) || (integer !== undefined && !(integer && min < max)),
    );
    expect(flawed).toEqual([]);
  });
}

const DERIVED = {
  elhen: {
    system: { wounds: { dazed: true, light: 1 } },
    items: [
      { name: "Gambison", kind: "armor", system: { protection: 2 } },
      { name: "Meunier", kind: "profession", system: { level: 2 } },
    ],
    before: { woundPenalty: 3, armor: 2, vitality: "standing" },
    change: { "system.wounds": { dazed: false, serious: 1, light: 2, coma: true } },
    after: { woundPenalty: 4, armor: 0, vitality: "dying" },
  },
  skirmish: {
    items: [{ name: "Cotte", kind: "armor", system: { absorption: 8, cracks: 1 } }],
    before: { absorption: 4, vitality: "standing" },
    change: { "system.pv.value": 0 },
    after: { absorption: 0, vitality: "down" },
  },
  vampire: {
    system: { attributes: { wits: 3 }, abilities: { alertness: 2 }, blood: 20, health: { lethal: 2 } },
    items: [{ name: "Haubert", kind: "armor", system: { protection: 3 } }],
    before: {
      woundPenalty: 1,
      armor: 3,
      initiativeRating: 5,
      bloodLimits: { pool: 11, perTurn: 1, traitMax: 5 },
      bloodLeft: { value: 11, max: 11 },
      healthLeft: { value: 5, max: 7 },
    },
    change: { "system.generation": 6, "system.health.bashing": 4 },
    after: { woundPenalty: 5, armor: 0, bloodLeft: { value: 20, max: 30 }, healthLeft: { value: 1, max: 7 } },
  },
  esteren: {
    system: { ways: { combativity: 4, creativity: 5, empathy: 2, reason: 1 }, domains: { closeCombat: 3 } },
    items: [{ name: "Cuir", kind: "armor", system: { protection: 2 } }],
    before: { speed: 6, attack: 7, defense: 8, potential: 3, armor: 2, woundPenalty: 0, healthLevel: "good" },
    change: { "system.health.wounds": 11 },
    after: { armor: 0, woundPenalty: 2, healthLevel: "bad", healthLeft: { value: 8, max: 19 } },
  },
};

for (const [ruleSet, { before, change, after, ...sketch }] of Object.entries(DERIVED)) {
  test(`${ruleSet}: derived values follow the sheet and its items, and are never stored`, async ({ table }) => {
    const gm = await table.join("gm");
    await createActors(gm, ruleSet, [{ name: "Aude", ...sketch }]);
    const prepared = () => gm.evaluate(() => ({ ...game.actors.contents[0].system }));
    expect(await prepared()).toMatchObject(before);
    await gm.evaluate(async (change) => {
      const [actor] = game.actors;
      await actor.update(change);
      await actor.items.contents[0].update({ "system.equipped": false });
    }, change);
    expect(await prepared()).toMatchObject(after);
    expect(Object.keys(stored(table, "Aude").system).filter((key) => key in before || key in after)).toEqual([]);
  });
}

test("a profession knows its thresholds, and a piece of armor what is left of it", async ({ table }) => {
  const gm = await table.join("gm");
  await createActors(gm, "elhen", [{ name: "Aude", items: DERIVED.elhen.items }]);
  const found = await gm.evaluate(async () => {
    const hobby = await Item.create({ name: "Chant", type: "elhenProfession", system: { kind: "hobby", level: 1 } });
    const armor = await Item.create({ name: "Cotte", type: "skirmishArmor", system: { absorption: 10, chips: 1 } });
    const { professions } = game.actors.contents[0].system;
    return [professions.map(({ thresholds }) => thresholds), hobby.system.thresholds, armor.system.absorptionLeft];
  });
  expect(found).toEqual([[{ easy: 8, medium: 6, hard: 4 }], { easy: 5, medium: 3, hard: 1 }, 9]);
});

test("the rules read what a module has prepared, and the sheet still edits what is stored", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(() => {
    CONFIG.Actor.dataModels.elhenCharacter.prototype.prepareBaseData = function () {
      this.stats.agility += 3;
    };
  });
  await createActors(gm, "elhen", [hector]);
  const sheet = await openSheet(gm, "Hector");
  await expect(sheet.getByRole("button", { name: "Agilité" })).toHaveAttribute("data-tooltip-text", /Agilité 4/);
  await expect(sheet.getByRole("spinbutton", { name: "Agilité" })).toHaveValue("1");
  expect(stored(table, "Hector").system.stats.agility).toBe(1);
});

test("a blow and its undo move the stored value, and never store a module's bonus", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(() => {
    CONFIG.Actor.dataModels.skirmishCharacter.prototype.prepareBaseData = function () {
      this.pv.value += 4.6;
      this.pv.max += 4.6;
    };
  });
  await setSetting(gm, "confirmHarm", "never");
  const isaure = { name: "Isaure", owner: "player1", system: { pv: { value: 30, max: 30 } } } as const;
  await createFight(gm, "skirmish", [isaure, { name: "Korvath" }]);
  await command(gm, { type: "start" });
  const { Isaure, Korvath } = await fighterIds(gm);
  const pv = () => stored(table, "Isaure").system.pv;

  await narrate(gm, Korvath, Isaure, { loss: 8 });
  expect(pv()).toEqual({ value: 22, max: 30 });
  await expect(row(gm, "Isaure")).toContainText(/27\D+35/);
  await openAndClick(gm.locator("#chat [data-pda=undoCard]").last());
  await accept(gm);
  await expect.poll(pv).toEqual({ value: 30, max: 30 });
});

for (const generation of [13, 14] as const) {
  test.describe(`v${generation}`, () => {
    test.use({ generation });

    test("a bad value is refused by name, and never clamped, however it is written", async ({ table }) => {
      const gm = await table.join("gm");
      await createActors(gm, "elhen", [hector]);
      const before = table.world().documents;
      const actor = "game.actors.contents[0]";
      const create = (rest: string) => `Actor.create({ name: "X", type: "elhenCharacter", ${rest} })`;
      const profession = (system: string) => `{ name: "X", type: "elhenProfession", system: ${system} }`;
      for (const [macro, message] of [
        [`${actor}.update({ "system.stats.agility": 21 })`, /Agilité.*au plus 20/],
        [`${actor}.update({ system: { stats: { agility: -21, strength: 5 } } })`, /Agilité.*au moins −20/],
        [`${actor}.update({ "system.stats.agility": 2.5 })`, /Agilité.*nombre entier/],
        [`${actor}.update({ "system.stats.agility": null })`, /Agilité.*nombre entier/],
        [`${actor}.update({ "system.stats.agility": "" })`, /Agilité.*nombre entier/],
        [`${actor}.update({ "system.gender": "?" })`, /Genre.*doit valoir/],
        [`${actor}.items.contents[1].update({ "system.level": 5 })`, /Niveau.*au plus 4/],
        [`${actor}.items.contents[1].update({ "system.specialty": "x".repeat(201) })`, /Spécialité.*200 au plus/],
        [`${actor}.update({ items: [${profession("{ level: 7 }")}] })`, /Niveau.*au plus 4/],
        [create("system: { wounds: { light: 3 } }"), /Blessures légères.*au plus 2/],
        [create(`system: { stats: { agility: "99" } }`), /Agilité.*au plus 20/],
        [create(`items: [${profession("{ level: 0 }")}]`), /Niveau.*au moins 1/],
        [`Item.create(${profession(`{ kind: "" }`)})`, /Nature.*doit valoir/],
      ] as const) {
        await gm.locator("#notifications").evaluate((list) => list.replaceChildren());
        expect(await gm.evaluate(`${macro}.then(Boolean)`), macro).toBe(false);
        await expect(warning(gm, message), macro).toBeVisible();
      }
      expect(table.world().documents).toEqual(before);
    });
  });
}

test.describe("a world that stores bad values", () => {
  const ofType = (actors, type) => actors.find((actor) => actor.type === type);
  test.use({
    savedWorld: editedWorld(({ Actor }) => {
      const elhen = ofType(Actor, "elhenCharacter");
      elhen.name = "Hors bornes";
      elhen.system.stats.agility = 25;
      elhen.system.gender = "other";
      ofType(elhen.items, "elhenProfession").system.level = 9;
      ofType(Actor, "vampireCharacter").name = "Ancien";
      ofType(Actor, "vampireCharacter").system.generation = 2;
    }),
  });

  test("opens whole and unwritten, and its sheets show them until they are corrected", async ({
    table,
    savedWorld,
  }) => {
    const saved = JSON.parse(readFileSync(savedWorld, "utf8")).documents;
    const gm = await table.join("gm");
    const itemCounts = await gm.evaluate(() => game.actors.map(({ items }) => items.size));
    expect(itemCounts).toEqual(saved.Actor.map(({ items }) => items.length));
    const vampire = await openSheet(gm, "Ancien");
    await expect(vampire.locator("[name='system.generation']")).toHaveValue("2");
    const sheet = await openSheet(gm, "Hors bornes");
    const agility = sheet.getByRole("spinbutton", { name: "Agilité" });
    await expect(agility).toHaveValue("25");
    expect(table.world().documents).toEqual(saved);

    await sheet.getByRole("spinbutton", { name: "Beauté" }).fill("4");
    await gm.keyboard.press("Tab");
    await expect.poll(() => stored(table, "Hors bornes").system.stats).toMatchObject({ beauty: 4, agility: 25 });
    await agility.fill("20");
    await gm.keyboard.press("Tab");
    await expect.poll(() => stored(table, "Hors bornes").system.stats.agility).toBe(20);
  });
});

test.describe("a world with a damaged fight and a damaged card", () => {
  test.use({
    savedWorld: editedWorld(({ Combat, ChatMessage }) => {
      Combat[0].system.fight = Combat[0].system.fight.slice(0, 40);
      ChatMessage[0].system.card = "null";
    }),
  });

  test("opens unwritten, and the other fights and cards still read", async ({ table, savedWorld }) => {
    const saved = JSON.parse(readFileSync(savedWorld, "utf8")).documents;
    const gm = await table.join("gm");
    await expect(gm.locator("#chat .pda-card .pda-lead")).toHaveCount(saved.ChatMessage.length - 1);
    await showTracker(gm);
    const read = await gm.evaluate(async () => {
      for (const { sheet } of game.actors) await (await sheet.render(true)).close();
      return {
        fights: game.combats.map(({ system }) => system.parsed?.fight.ruleSet),
        cards: game.messages.contents.slice(0, 2).map(({ system }) => system.parsed),
        played: await game.system.api.command(game.combats.contents[0], { type: "start" }),
      };
    });
    expect(read).toEqual({
      fights: [undefined, "skirmish", "vampire", "esteren"],
      cards: [undefined, JSON.parse(saved.ChatMessage[1].system.card)],
      played: false,
    });
    expect(table.world().documents).toEqual(saved);
  });
});
