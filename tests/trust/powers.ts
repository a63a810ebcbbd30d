import { readyEffect } from "../../src/engine/effects/ready.ts";
import type { Fight } from "../../src/engine/fight/fight.ts";
import type { RuleSet } from "../../src/engine/fight/rule-set.ts";
import { sketch } from "../../src/engine/testing.ts";
import { mirrorFight } from "../../src/simulator/fixtures.ts";

// Powers for the tests, in any rule set.

const HEAVY = { elhen: "1d4", skirmish: "3d6+4", vampire: "1d4+4", esteren: "1d6+3" };

export function power(ruleSet: RuleSet, id: string, { effects, ...data }: Record<string, unknown> = {}) {
  const [item] = sketch(ruleSet, {}, [{ type: "power", id, ...data }]).items;
  const given = effects?.map((ready) => ({ ...readyEffect(ruleSet, ready), id: ready, trigger: "hit" }));
  return { ...item, ...(given && { effects: given }) };
}

export const fireball = (ruleSet: RuleSet, more = {}) =>
  power(ruleSet, "fireball", {
    targets: "several",
    radius: 2,
    range: 20,
    uses: { value: 2, max: 2 },
    resistance: { ...ruleSet.checks.resistance, halves: true },
    harm: { amount: HEAVY[ruleSet.id] },
    ...more,
  });

export const potion = (ruleSet: RuleSet, more = {}) =>
  power(ruleSet, "potion", { kind: "consumable", quantity: 2, targets: "self", healing: { amount: "1d4+1" }, ...more });

/** The usual eight, with a power of each sort on each side. */
export function fightWithPowers(ruleSet: RuleSet): Fight {
  const fight = mirrorFight(ruleSet);
  const { usual, resistance } = ruleSet.checks;
  const kits = [
    [
      potion(ruleSet),
      power(ruleSet, "cry", { targets: "allies", range: 3, uses: { value: 1, max: 1 }, effects: ["inspired"] }),
    ],
    [fireball(ruleSet, { effects: ["burning"] })],
    [
      power(ruleSet, "curse", {
        test: usual,
        resistance,
        harm: { amount: "2", armor: true },
        healing: { amount: "1", user: true },
      }),
    ],
    [power(ruleSet, "balm", { uses: { value: 3, max: 3 }, test: usual, healing: { amount: "1d4" } })],
  ];
  for (const { id, character } of fight.fighters) character.items.push(...structuredClone(kits[Number(id[1])] ?? []));
  return fight;
}
