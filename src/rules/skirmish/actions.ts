import * as v from "valibot";
import { findItem } from "../../engine/fight.ts";
import { modifierArgs, modifierFields, optionalTargetField } from "../../engine/form.ts";
import { mention, mentionItem, refusal, refuse } from "../../engine/phrase.ts";
import { movesOf, type Move } from "../../engine/rule-set.ts";
import { id } from "../../engine/schema.ts";
import { dareOf, rallyOf } from "./attempts.ts";
import { checkOdds } from "./checks.ts";
import { effectArgs, readEffects } from "./effects.ts";
import { resolveAttack, rollCheck, rollPoints } from "./exchange.ts";
import { attackArgs, attackFields, challengeArgs } from "./fields.ts";
import { attackOf, cast } from "./moves.ts";
import { attackOdds } from "./odds.ts";
import { sell } from "./trophies.ts";
import type { Skirmish } from "./types.ts";

const action = movesOf<Skirmish>();

/** In a fight, the move of that type takes the same arguments. */
function becomes(type: string): Pick<Move<Skirmish, object>, "inFight"> {
  return { inFight: (_fight, _fighter, args) => ({ type, args: { ...args } }) };
}

const strike = action({
  ...becomes("attack"),
  args: v.strictObject(attackArgs),
  form: (_fight, attacker, args) => attackFields(attacker, args, true),
  odds: (fight, attacker, args) => attackOdds(fight, attackOf(fight, attacker, args), args),
  apply: (play, attacker, args) => resolveAttack(play, attackOf(play.fight, attacker, args), args),
});

const rally = action({
  ...becomes("heroic"),
  args: v.strictObject(modifierArgs),
  form: () => modifierFields,
  odds: (_fight, fighter, args) => checkOdds(rallyOf(fighter, args)),
  apply(play, fighter, args) {
    const success = rollCheck(play, fighter, rallyOf(fighter, args));
    play.record?.({ type: success ? "rallied" : "unheard", role: "lead", actor: fighter.id });
  },
});

const dare = action({
  ...becomes("challenge"),
  args: challengeArgs,
  form: () => [optionalTargetField, ...modifierFields],
  odds: (fight, challenger, args) => checkOdds(dareOf(fight, challenger, args)),
  apply(play, challenger, args) {
    const { target } = args;
    const success = rollCheck(play, challenger, dareOf(play.fight, challenger, args), { target });
    play.record?.({ type: success ? "dared" : "ignored", role: "lead", actor: challenger.id, target });
  },
});

/** With no amount, every pv comes back. */
const treat = action({
  args: v.strictObject({ healing: effectArgs.healing }),
  forbids(_fight, patient, effects) {
    const { pv, dead } = patient.character;
    if (dead) refuse("dead", { target: mention(patient) });
    readEffects(patient, effects);
    return pv.value < pv.max ? undefined : refusal("unhurt", { actor: mention(patient) });
  },
  form: () => [{ kind: "text", name: "healing", note: { key: "form.treatNote" } }],
  apply(play, patient, effects) {
    const { pv } = patient.character;
    const [, cure] = readEffects(patient, effects);
    const missing = Math.max(0, pv.max - pv.value);
    const healing = cure ? Math.min(rollPoints(play, patient, "healing", cure, undefined), missing) : missing;
    pv.value += healing;
    play.record?.({ type: "treated", role: "lead", actor: patient.id, data: { healing }, rules: ["care"] });
  },
});

const repair = action({
  args: v.strictObject({ item: id }),
  apply({ record }, owner, { item }) {
    const armor = findItem(owner.character, "armor", item) ?? refuse("missingItem");
    const data = { item: mentionItem(owner, armor), absorption: armor.absorption };
    if (armor.chips + armor.cracks === 0) refuse("sound", data);
    armor.chips = armor.cracks = 0;
    record?.({ type: "repaired", role: "lead", actor: owner.id, data, rules: ["care"] });
  },
});

export const actions = { strike, rally, dare, cast: { ...cast, ...becomes("spell") }, treat, repair, sell };
