import type { Sketch } from "./fight.ts";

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
