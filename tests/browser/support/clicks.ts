import type { Sketch } from "./fight.ts";
import { bands } from "./bands.ts";
import { storedFight, storedJournal } from "./journal.ts";
import { catchUp, expect } from "./table.ts";

export const bar = (page) => page.locator("#pda-turn-bar");
export const answer = (page, name: string) => bar(page).locator(".pda-answers").getByRole("button", { name });

function vampire(name: string, melee: number, wits: number): Sketch {
  const system = { attributes: { strength: 2, dexterity: 3, stamina: 3, wits }, abilities: { melee, dodge: 2 } };
  return { name, system, items: [{ name: "Épée", kind: "weapon", system: { damage: 2, guards: true } }] };
}

/** Four heroes, one for each player, against six NPCs. In Vampire, equal dice put an NPC on both sides of each hero. */
export function fourAgainstSix(ruleSet: string): Sketch[] {
  if (ruleSet === "vampire") {
    const heroes = [2, 4, 6, 8].map((wits, i) => ({ ...vampire(`Héros ${i + 1}`, 3, wits), owner: `player${i + 1}` }));
    return [...heroes, ...[1, 3, 5, 7, 9, 10].map((wits, i) => vampire(`Rival ${i + 1}`, 2, wits))] as Sketch[];
  }
  const all = bands(ruleSet);
  const more = all.filter(({ owner }) => !owner).slice(0, 2);
  return [...all, ...more.map((one, i) => ({ ...one, name: `Rival ${i + 5}` }))];
}

/** Waits until a page's turn bar shows all that the server holds. */
export async function redrawBar(page) {
  await catchUp(page);
  await page.evaluate(() =>
    foundry.applications.instances
      .get("pda-turn-bar")
      ?.render()
      .then(() => undefined),
  );
}

/** Clicks a button that plays something, and waits until that is written. */
export async function press(table, button) {
  const { seq } = storedFight(table.world());
  await redrawBar(button.page());
  await button.click();
  await expect.poll(() => storedJournal(table.world()).done, { intervals: [80] }).toBeGreaterThan(seq);
}
