import * as v from "valibot";
import { checkMove } from "../../engine/checks/check-move.ts";
import { plainDice } from "../../engine/checks/plain-dice.ts";
import { findItem } from "../../engine/fight/fight.ts";
import { movesOf, type Cost, type Move } from "../../engine/fight/rule-set.ts";
import { forbidsFallen, whileStanding } from "../../engine/moves/able.ts";
import { modifierArgs, modifierFields, optionalTargetField } from "../../engine/moves/form.ts";
import { mention, mentionItem, refusal, refuse } from "../../engine/phrase.ts";
import { id } from "../../engine/schema.ts";
import { resolveAttack, rollCheck, rollPoints } from "./attack.ts";
import { itemSchemas } from "./character.ts";
import { checks } from "./check-rules.ts";
import { checkOdds, SIDES } from "./checks.ts";
import { attackArgs, attackFields, challengeArgs } from "./fields.ts";
import { vitality } from "./health.ts";
import { attackOf, cast } from "./moves.ts";
import { attackOdds } from "./odds.ts";
import { phases } from "./phases.ts";
import { pointsArgs, readPoints } from "./points.ts";
import { challengeSpec, heroicSpec, hitSpec, pointsSpec } from "./rolls.ts";
import { sell } from "./trophies.ts";
import { forbidsAction, spend } from "./turn.ts";
import type { Skirmish } from "./types.ts";

const move = movesOf<Skirmish>();

/** In a fight, the move of that type takes the same arguments. */
function becomes(type: string): Pick<Move<Skirmish, object>, "inFight"> {
  return { inFight: (_fight, _fighter, args) => ({ type, args: { ...args } }) };
}

const strike = move({
  ...becomes("attack"),
  args: v.strictObject(attackArgs),
  form: (_fight, attacker, args) => attackFields(attacker, args, true),
  spec: (fight, attacker, args) => hitSpec(fight, attacker, attackOf(fight, attacker, args).defender, args),
  odds: (fight, attacker, args) => attackOdds(fight, attackOf(fight, attacker, args), args),
  apply: (context, attacker, args) => resolveAttack(context, attackOf(context.fight, attacker, args), args),
});

const rally = move({
  ...becomes("heroic"),
  args: v.strictObject(modifierArgs),
  form: () => modifierFields,
  spec: heroicSpec,
  odds: (fight, fighter, args) => checkOdds(heroicSpec(fight, fighter, args)),
  apply(context, fighter, args) {
    const success = rollCheck(context, heroicSpec(context.fight, fighter, args));
    context.record({ type: success ? "rallied" : "unheard", role: "lead", actor: fighter.id });
  },
});

const dare = move({
  ...becomes("challenge"),
  args: challengeArgs,
  form: () => [optionalTargetField, ...modifierFields],
  spec: challengeSpec,
  odds: (fight, challenger, args) => checkOdds(challengeSpec(fight, challenger, args)),
  apply(context, challenger, args) {
    const { target } = args;
    const success = rollCheck(context, challengeSpec(context.fight, challenger, args));
    context.record({ type: success ? "dared" : "ignored", role: "lead", actor: challenger.id, target });
  },
});

const LONG_ACTION: Cost<Skirmish> = {
  forbids: (fight, fighter) =>
    fight.phase === "actions" && phases.actions.awaited(fight).includes(fighter)
      ? forbidsAction(fighter, { long: true })
      : refusal("careTakesTheTurn"),
  pay: (fighter) => spend(fighter, true),
};

/** With no amount, every pv comes back. */
const treat = move({
  args: v.strictObject({ healing: pointsArgs.healing }),
  forbids(_fight, patient, points) {
    const { pv, dead } = patient.character;
    if (dead) refuse("dead", { target: mention(patient) });
    readPoints(patient, points);
    return pv.value < pv.max ? undefined : refusal("unhurt", { actor: mention(patient) });
  },
  form: () => [{ kind: "text", name: "healing", note: { key: "form.treatNote" } }],
  cost: LONG_ACTION,
  apply(context, patient, points) {
    const { pv } = patient.character;
    const [, cure] = readPoints(patient, points);
    const missing = Math.max(0, pv.max - pv.value);
    const spec = cure && pointsSpec(context.fight, patient, undefined, "healing", cure);
    const healing = spec ? Math.min(rollPoints(context, spec), missing) : missing;
    pv.value += healing;
    context.record({ type: "treated", role: "lead", actor: patient.id, data: { healing }, rules: ["care"] });
  },
});

/** Anyone can take an unconscious friend's armor to the smith. */
const repair = move({
  args: v.strictObject({ item: id }),
  forbids: (_fight, owner) => (owner.character.dead ? forbidsFallen(owner, "dead") : undefined),
  cost: LONG_ACTION,
  apply(context, owner, { item }) {
    const armor = findItem(owner.character, "armor", item) ?? refuse("missingItem");
    const data = { item: mentionItem(owner, armor), absorption: armor.absorption };
    if (armor.chips + armor.cracks === 0) refuse("sound", data);
    armor.chips = armor.cracks = 0;
    context.record({ type: "repaired", role: "lead", actor: owner.id, data, rules: ["care"] });
  },
});

const check = checkMove({ checks, items: itemSchemas });

export const sheetMoves = {
  ...whileStanding(vitality, { strike, rally, dare, cast: { ...cast, ...becomes("spell") }, sell, check }),
  dice: plainDice<Skirmish>(SIDES),
  treat,
  repair,
};
