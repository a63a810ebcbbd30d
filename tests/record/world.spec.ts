// `npm run record-world`: plays a world that uses everything that is stored, and saves it among the fixtures.
import { writeFileSync } from "node:fs";
import { goAway, storedQueue } from "../browser/support/away.ts";
import { bar } from "../browser/support/clicks.ts";
import { accept, card, choice, question, setSetting } from "../browser/support/fight.ts";
import { playUntilRound } from "../browser/support/saved-world.ts";
import { showTab } from "../browser/support/sidebar.ts";
import { expect, test } from "../browser/support/table.ts";

async function setUpDemo(gm, ruleSet: string) {
  await showTab(gm, "settings");
  await gm.getByRole("button", { name: "Ouvrir l’accueil" }).click();
  await gm.locator(`[data-rule-set=${ruleSet}] [data-demo]`).click();
  await gm.locator(`#chat .pda-demo[data-game=${ruleSet}]`).waitFor();
}

/** Alice's hero in the active fight gets a purse, a trait and a bitter potion, and gives coins to a friend. */
async function equipHero(gm, ruleSet: string) {
  const hero = await gm.evaluateHandle(() => {
    const alice = game.users.find(({ isGM, active }) => active && !isGM);
    return game.combats.active.combatants.find(({ actor }) => actor.testUserPermission(alice, "OWNER")).actor;
  });
  const isGiven = await hero.evaluate(async (hero, ruleSet) => {
    await hero.update({ "system.purse": 12, "system.traits.renom": 3 });
    const system = { kind: "consumable", quantity: 3, targets: "self", harm: { amount: "1" }, price: 5 };
    await hero.createEmbeddedDocuments("Item", [{ name: "Philtre", type: `${ruleSet}Power`, system }]);
    const friend = game.combats.active.combatants.find(({ actor }) => actor !== hero && !actor.system.npc).actor;
    return game.system.api.give(hero, friend, { coins: 2 });
  }, ruleSet);
  expect(isGiven).toBe(true);
  return hero;
}

/** One for everyone, one that harms each round, and a secret one. */
async function applyEffects(hero) {
  const applied = await hero.evaluate(async (hero) => {
    const { apply } = game.system.api.effects;
    const foe = game.combats.active.combatants.find(({ actor }) => actor.system.npc).actor;
    return [
      await apply(hero, "darkness", { scope: "all" }),
      await apply(hero, "poisoned"),
      await apply(foe, { name: "Maudit", secret: true }),
    ];
  });
  expect(applied).toEqual([true, true, true]);
}

/** In the fight, at the first moment when it is offered. */
function usePower(hero) {
  return hero.evaluate(async (hero) => {
    const { command, fight } = game.system.api;
    const combat = game.combats.active;
    const item = hero.items.find(({ name }) => name === "Philtre").id;
    for (let step = 0; step < 100; step++) {
      const { commands, awaited } = fight(combat).fighters.find(({ actor }) => actor === hero.uuid);
      const use = awaited && commands.find(({ args }) => args?.item === item);
      if (use) return command(combat, use);
      await combat.nextTurn();
    }
  });
}

/** Alice answers, and the others are still awaited. */
async function askForRoll(gm, alice) {
  await gm.evaluate(async () => {
    const heroes = game.combats.active.combatants.map(({ actor }) => actor).filter(({ system }) => !system.npc);
    const terms = { check: { trait: "perception" }, kind: "all", words: "Entendre le guet" };
    await game.system.api.requestRoll(heroes, terms, { dialog: false });
  });
  const roll = bar(alice).locator("[data-pda=answerRequest]").first();
  await roll.click();
  await expect(roll).toHaveCount(0);
}

async function openMission(gm) {
  await gm.locator("[data-tool=pdaMissions]").click();
  await question(gm).getByLabel("Nom de la mission").fill("Quatre escarmouches");
  await accept(gm);
  await gm.locator(".pda-missions [data-action=close]").click();
}

async function awardExperience(gm) {
  await showTab(gm, "actors");
  await gm.locator("#actors").getByRole("button", { name: "Le groupe" }).click();
  await gm.locator(".pda-party").getByRole("button", { name: "Récompenser" }).click();
  await question(gm).getByLabel("Expérience").fill("5");
  await question(gm).getByLabel("Motif").fill("La rixe");
  await accept(gm);
  await card(gm, "La rixe").waitFor({ state: "attached" });
  await gm.locator(".pda-party [data-action=close]").click();
}

async function saveEncounter(table, gm) {
  await gm.locator("#actors").getByRole("button", { name: "Rencontres" }).click();
  const window = gm.locator(".pda-encounters");
  await window.getByRole("button", { name: "Nouvelle rencontre" }).click();
  await window.getByLabel("Nom", { exact: true }).fill("La revanche");
  await window.getByRole("button", { name: "Ajouter" }).click();
  await question(gm)
    .getByRole("spinbutton", { name: /Batelier$/ })
    .fill("2");
  await accept(gm);
  await window.getByLabel("Cachés aux joueurs").check();
  await window.getByRole("checkbox", { name: "Alliés" }).check();
  await expect.poll(() => JSON.stringify(table.world().documents.JournalEntry.at(-1))).toContain("surprised");
  await window.locator("[data-action=close]").click();
}

/** Last, since the GM leaves. */
async function leaveMove(table, gm, alice) {
  await goAway(gm);
  await bar(alice).getByText("Le MJ est absent").waitFor();
  await bar(alice).getByRole("textbox").fill("Elle se jette sous la table.");
  await choice(bar(alice), "Esquiver").click();
  await expect.poll(() => storedQueue(table.world())).toHaveLength(1);
}

test("a world with a fight under way in each rule set", async ({ table }) => {
  const [gm, alice] = [await table.join("gm"), await table.join("player1")];
  const ruleSets = ["skirmish", "vampire", "esteren", "elhen"];
  await setSetting(gm, "confirmHarm", "never");
  const traits = ruleSets.map((id) => [id, [{ id: "renom", label: "Renom" }]]);
  await setSetting(gm, "traits", JSON.stringify(Object.fromEntries(traits)));
  await openMission(gm);

  for (const ruleSet of ruleSets) {
    await setUpDemo(gm, ruleSet);
    const hero = await equipHero(gm, ruleSet);
    await playUntilRound(gm, 1);
    await applyEffects(hero);
    expect(await usePower(hero), `a power in ${ruleSet}`).toBe(true);
    await playUntilRound(gm, 2);
  }
  await askForRoll(gm, alice);
  await awardExperience(gm);
  await saveEncounter(table, gm);
  await leaveMove(table, gm, alice);

  const world = table.world();
  writeFileSync(`tests/fixtures/world-format-${world.settings["passe-darmes.format"]}.json`, JSON.stringify(world));
});
