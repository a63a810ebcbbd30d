import * as v from "valibot";
import { checkMove } from "../../engine/checks/check-move.ts";
import { plainDice } from "../../engine/checks/plain-dice.ts";
import { movesOf } from "../../engine/fight/rule-set.ts";
import { whileStanding } from "../../engine/moves/able.ts";
import { forbidsSelf } from "../../engine/moves/aim.ts";
import { mention, refusal } from "../../engine/phrase.ts";
import { integer } from "../../engine/schema.ts";
import { rollAttack } from "./attack.ts";
import { itemSchemas, MAX_WOUNDS } from "./character.ts";
import { checks } from "./check-rules.ts";
import { SIDES } from "./checks.ts";
import { rollTest, testOdds } from "./domain-test.ts";
import { attackArgs, attackFields, testArgs, testFields, type AttackArgs } from "./fields.ts";
import { boxCount, vitality } from "./health.ts";
import { attackOdds } from "./odds.ts";
import { phases } from "./phases.ts";
import { attackBy, attackSpec, testSpec } from "./rolls.ts";
import type { Esteren } from "./types.ts";

const move = movesOf<Esteren>();

const test = move({
  args: testArgs,
  form: (_fight, roller, args) => testFields(roller, args),
  spec: testSpec,
  odds: testOdds,
  apply: rollTest,
});

const strike = move({
  args: attackArgs,
  forbids: forbidsSelf,
  form: (_fight, attacker, { weapon }) => attackFields(attacker, weapon, true),
  spec: (fight, attacker, args: AttackArgs) => attackSpec(fight, attackBy(fight, attacker, args), args),
  odds: attackOdds,
  inFight: (_fight, _attacker, { weapon, target }) => ({ type: "attack", args: { weapon, target } }),
  apply: rollAttack,
});

/** The text gives no rule for care: the GM says how many boxes it clears. */
const treat = move({
  args: v.strictObject({ healed: v.optional(integer(1, MAX_WOUNDS)) }),
  forbids(_fight, patient) {
    const { wounds, dead } = patient.character.health;
    return wounds > 0 && !dead ? undefined : refusal("noCareNeeded", { actor: mention(patient) });
  },
  form: (_fight, { character }) => [
    { kind: "number", name: "healed", min: 1, max: Math.max(character.health.wounds, 1), value: 1 },
  ],
  cost: {
    forbids: (fight, patient) =>
      fight.phase === "actions" && phases.actions.awaited(fight).includes(patient)
        ? undefined
        : refusal("careTakesTheAction"),
    pay({ state }) {
      state.acted = true;
    },
  },
  apply(context, patient, { healed = 1 }) {
    const { health } = patient.character;
    const ticked = Math.min(health.wounds, boxCount(health));
    health.wounds = Math.max(ticked - healed, 0);
    const data = { wounds: ticked - health.wounds };
    context.record({ type: "treated", role: "lead", actor: patient.id, data, rules: ["healing"] });
  },
});

const check = checkMove({ checks, items: itemSchemas });

export const sheetMoves = {
  ...whileStanding(vitality, { test, strike, check }),
  dice: plainDice<Esteren>(SIDES),
  treat,
};
