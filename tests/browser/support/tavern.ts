import { createFight, type Sketch } from "./fight.ts";
import { command, fighterIds } from "./referee.ts";

const sword = { name: "Épée", kind: "weapon", system: { form: "melee", power: "high" } };

/** The two fighters of Elhen's worked examples. */
export const toto: Sketch = {
  name: "Toto",
  owner: "player1",
  system: { stats: { agility: 2, combativity: -1, endurance: -1 } },
  items: [sword, { name: "Meunier", kind: "profession", system: { level: 2 } }],
};

export const hector: Sketch = {
  name: "Hector",
  system: { stats: { agility: 1, dexterity: 1, strength: 1, combativity: 1 } },
  items: [
    sword,
    { name: "Garde", kind: "profession", system: { level: 1, covers: { brawl: "hard", melee: "medium" } } },
  ],
};

export const jehan: Sketch = { ...hector, name: "Jehan", owner: "player2" };

/** Seats the GM and the first player at an Elhen fight that has just begun. */
export async function startBrawl(table, sketches: Sketch[]) {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await createFight(gm, "elhen", sketches, player);
  await command(gm, { type: "start" });
  return { gm, player, ids: await fighterIds(gm) };
}
