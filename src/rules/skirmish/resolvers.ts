import * as v from "valibot";
import type { GoalSpec } from "../../engine/checks/check.ts";
import type { Amount } from "../../engine/effects/amount.ts";
import type { Dice } from "../../engine/rolls/dice.ts";
import { resolversOf } from "../../engine/rolls/resolver.ts";
import { nonZero, type Term } from "../../engine/rolls/spec.ts";
import { chanceSpec } from "../../engine/rolls/sums.ts";
import { flagField, group, integer, numberField, parse, shortText, type Infer } from "../../engine/schema.ts";
import {
  absorptionOf,
  characterSchema,
  malusField,
  MAX_STAT,
  wearFields,
  type SkirmishCharacter,
} from "./character.ts";
import {
  checkOdds,
  counterRow,
  countersOf,
  DICE,
  invitesCounter,
  lossOf,
  read,
  SIDES,
  WOUND_DIE,
  type WoundResult,
} from "./checks.ts";
import { requireAmount } from "./damage.ts";
import { challengeSpec, heroicSpec, hitSpec, pointsSpec } from "./rolls.ts";
import { ACTIONS, type Skirmish, type SkirmishFight, type SkirmishFighter } from "./types.ts";

const resolver = resolversOf<Skirmish>();
const stat = numberField(0, MAX_STAT);

const fighter = group({
  strength: stat,
  agility: stat,
  damage: v.optional(v.union([integer(0, 999), shortText()]), 0),
  absorption: numberField(0, 999),
  ...wearFields,
});
type Sketch = Infer<typeof fighter>;

/** A case's numbers as a fighter, and a fight of those given, so that the specs are a fight's own. */
function standIn(id: string, stats: Partial<SkirmishCharacter["stats"]>, malus = 0): SkirmishFighter {
  const character = { ...parse(characterSchema, { stats, malus, powerful: true }), items: [] };
  return { id, npc: false, side: id, presence: "present", character, state: { actions: ACTIONS } };
}

function fightOf(...fighters: SkirmishFighter[]): SkirmishFight {
  return { ruleSet: "skirmish", houseRules: [], round: 0, phase: "setup", fighters, state: { rallied: {} } };
}

function hitOf(attacker: Sketch, defender: Sketch): GoalSpec {
  return hitSpec(fightOf(), standIn("", { agility: attacker.agility }), standIn("", { agility: defender.agility }));
}

function roll(spec: GoalSpec, dice: Dice): { total: number; success?: boolean; terms: Term[] } {
  const { total, success } = DICE.roll(spec, dice);
  return { total, success, terms: nonZero(spec.terms) };
}

function rollTable<T>(table: readonly T[], purpose: string, dice: Dice): T {
  return read(table, DICE.roll(chanceSpec({ id: "" }, purpose, SIDES), dice).total);
}

function blow(amount: Amount, target: Sketch, dice: Dice): { loss: number; effect?: WoundResult } {
  const { total } = DICE.roll(pointsSpec(fightOf(), standIn("", {}), undefined, "damage", amount), dice);
  const absorption = absorptionOf([target]);
  if (lossOf(total, absorption) === 0) return { loss: 0 };
  const effect = rollTable(WOUND_DIE, "wound", dice);
  return { loss: lossOf(total, absorption, effect), effect };
}

export const resolvers = {
  attack: resolver({
    input: v.strictObject({ attacker: fighter, defender: fighter, ranged: flagField() }),
    chance: ({ attacker, defender }) => checkOdds(hitOf(attacker, defender)).chance,
    run({ attacker, defender, ranged }, dice, houseRules) {
      const weapon = requireAmount(String(attacker.damage), "input.attacker.damage");
      const answer = requireAmount(String(defender.damage), "input.defender.damage");
      const hit = { ...roll(hitOf(attacker, defender), dice), attackerLoss: 0, defenderLoss: 0 };
      if (hit.success) {
        const { loss, effect } = blow(weapon, defender, dice);
        return { ...hit, defenderLoss: loss, effect };
      }
      if (!invitesCounter(!ranged, houseRules)) return hit;
      const row = counterRow(attacker.strength, defender.strength, houseRules);
      const counter = rollTable(countersOf(row), "counter", dice);
      if (counter !== "riposte") return { ...hit, counter };
      const { loss, effect } = blow(answer, attacker, dice);
      return { ...hit, counter, attackerLoss: loss, effect };
    },
  }),
  heroic: resolver({
    input: v.strictObject({ eloquence: stat }),
    run: (stats, dice) => roll(heroicSpec(fightOf(), standIn("", stats)), dice),
  }),
  challenge: resolver({
    input: v.strictObject({ eloquence: stat, malus: malusField }),
    run({ eloquence, malus }, dice) {
      const fight = fightOf(standIn("foe", {}, malus));
      return roll(challengeSpec(fight, standIn("", { eloquence }), { target: "foe" }), dice);
    },
  }),
};
