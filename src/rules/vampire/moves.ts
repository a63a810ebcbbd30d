import * as v from "valibot";
import { findFighter } from "../../engine/fight/fight.ts";
import { movesOf } from "../../engine/fight/rule-set.ts";
import { whileStanding } from "../../engine/moves/able.ts";
import { aimArgs, type Aim } from "../../engine/moves/aim.ts";
import { targetField, type Field } from "../../engine/moves/form.ts";
import { mention, phrase, refusal, refuse, type Phrase } from "../../engine/phrase.ts";
import { integer } from "../../engine/schema.ts";
import { bloodOf, costOf, forbidsSpending, limitsOf, spendBlood, spendingArgs, spendingFields } from "./blood.ts";
import { strike } from "./blows.ts";
import { findWeapon, FISTS, MAX_RATING } from "./character.ts";
import { splitPenalty } from "./checks.ts";
import { attackBy, declare, declaredOdds, forbidsAttack, reachOf } from "./declaration.ts";
import { defend, endure, goActive, goPassive } from "./defenses.ts";
import { loseBlood } from "./feeding.ts";
import { adjustmentArgs, combatFields, forbidsWillpower, weaponField } from "./fields.ts";
import { canFight, vitality } from "./health.ts";
import { spendAction } from "./phases.ts";
import { attackSpec } from "./rolls.ts";
import { roll } from "./trait-roll.ts";
import { askGuard, mayAct, nextAction, nextIndex, owesGuard, standingTarget } from "./turn.ts";
import { MAX_ACTIONS, type Action, type Vampire, type VampireFight, type VampireFighter } from "./types.ts";

const move = movesOf<Vampire>();

const prepare = move({
  args: v.strictObject({
    ...spendingArgs,
    celerity: v.optional(integer(0, MAX_RATING)),
    count: v.optional(integer(1, MAX_ACTIONS)),
  }),
  phases: ["prepare"],
  whenAwaited: true,
  forbids(fight, fighter, args) {
    const healsOnly = !(args.strength || args.dexterity || args.stamina || args.celerity);
    if (!canFight(fighter) && !healsOnly) return refusal("healsOnly", { actor: mention(fighter) });
    return forbidsSpending(fighter.character, args, fight);
  },
  form(_fight, { character }) {
    const note = phrase("form.bloodNote", { blood: bloodOf(character), limit: limitsOf(character).perTurn });
    const celerity: Field[] =
      character.nature === "mortal"
        ? []
        : [{ kind: "number", name: "celerity", min: 0, max: MAX_RATING, value: 0, row: "actions", note }];
    return [
      ...spendingFields(character),
      ...celerity,
      { kind: "number", name: "count", min: 1, max: MAX_ACTIONS, value: 1, row: "actions" },
    ];
  },
  apply(context, fighter, args) {
    // Undoing the blood takes back what it bought, and leaves the actions that were announced with it.
    if (costOf(args) > 0 && context.stands(context.exchange)) {
      spendBlood(context, fighter, args);
      fighter.state.celerity += args.celerity ?? 0;
    }
    fighter.state.count = args.count ?? 1;
    const data = { count: fighter.state.count };
    context.record({ type: "prepared", role: "quiet", actor: fighter.id, data, rules: ["count"] });
  },
});

function forbidsOutOfTurn(fight: VampireFight, fighter: VampireFighter): Phrase | undefined {
  return mayAct(fight, fighter) ? undefined : refusal("notAwaited", { actor: mention(fighter) });
}

interface Aiming extends Aim {
  /** Which part of a split action, from 0: by default the next. Naming it makes a repeated or replayed command safe. */
  part?: number;
}

function partOf({ state }: VampireFighter, { part = nextIndex(state) }: Aiming): Action | undefined {
  return part < 0 ? undefined : state.actions?.[part];
}

/** The declared target and weapon, or those that the command gives in their place. */
function aimOf(fighter: VampireFighter, args: Aiming): Pick<Action, "target" | "weapon"> {
  const action = partOf(fighter, args);
  return { target: args.target ?? action?.target ?? "", weapon: args.weapon ?? (action?.weapon || FISTS.id) };
}

function splitOf({ state }: VampireFighter, { part = nextIndex(state) }: Aiming): number {
  return part < 0 ? 0 : splitPenalty(state.actions?.length ?? 1, part);
}

const attack = move({
  args: v.strictObject({
    ...adjustmentArgs,
    part: v.optional(integer(0, MAX_ACTIONS)),
    ...aimArgs,
  }),
  phases: ["resolve"],
  forbids(fight, fighter, args) {
    const action = partOf(fighter, args);
    if (action?.done) return refusal("alreadyPlayed");
    if (!mayAct(fight, fighter) || action !== nextAction(fighter.state))
      return refusal("notAwaited", { actor: mention(fighter) });
    if (action?.kind !== "attack") return refusal("notDeclared");
    const aim = aimOf(fighter, args);
    const standing = standingTarget(fight, action);
    const rearms = aim.weapon !== action.weapon && findWeapon(fighter.character, action.weapon)?.equipped;
    if (rearms || (standing && aim.target !== action.target)) return refusal("notDeclared");
    const target = findFighter(fight, aim.target);
    if (!standing && target && !canFight(target)) return refusal("targetFallen", { target: mention(target) });
    return forbidsAttack(fight, fighter, aim) ?? forbidsWillpower(fighter, args);
  },
  reach: (_fight, fighter, args) => reachOf(fighter, aimOf(fighter, args)),
  form(fight, fighter, args) {
    const { character } = fighter;
    const action = partOf(fighter, args);
    const { weapon } = aimOf(fighter, args);
    return [
      ...(action && standingTarget(fight, action) ? [] : [targetField]),
      ...(action && findWeapon(character, action.weapon)?.equipped ? [] : [weaponField(fighter, weapon)]),
      ...combatFields(character, (findWeapon(character, weapon) ?? FISTS).ability),
    ];
  },
  odds(fight, attacker, args) {
    const attack = attackBy(fight, attacker, aimOf(attacker, args));
    return declaredOdds(fight, attack, attackSpec(fight, attack, splitOf(attacker, args), args));
  },
  apply(context, attacker, args) {
    const { fight } = context;
    const aim = aimOf(attacker, args);
    const defender = findFighter(fight, aim.target) ?? refuse("missingTarget");
    const weapon = findWeapon(attacker.character, aim.weapon) ?? refuse("missingWeapon");
    const split = splitOf(attacker, args);
    const action = partOf(attacker, args);
    attacker.state.pace = "acting";
    if (action) {
      const turned = action.kind === "attack" && !standingTarget(fight, action) && !context.retargeted;
      action.target = aim.target;
      action.weapon = aim.weapon;
      if (turned) askGuard(fight, defender);
      // A new target says how they defend first, and the attacker then rolls.
      if (turned && owesGuard(defender)) {
        return context.record({
          type: "turned",
          role: "quiet",
          actor: attacker.id,
          target: defender.id,
          rules: ["fallenTarget"],
        });
      }
      action.done = true;
    }
    strike(context, { attacker, defender, weapon, exchange: context.exchange }, defender, split, args);
  },
});

const delay = move({
  args: v.strictObject({}),
  phases: ["resolve"],
  forbids(fight, fighter) {
    const { pace } = fighter.state;
    return (
      forbidsOutOfTurn(fight, fighter) ??
      (pace === "waiting" ? undefined : refusal(pace === "delayed" ? "alreadyDelayed" : "alreadyActing"))
    );
  },
  apply(context, { id, state }) {
    state.pace = "delayed";
    context.record({ type: "delayed", role: "lead", actor: id, rules: ["delay"] });
  },
});

/** Ends one action without a roll: something else is done, or an attack is given up. */
const skip = move({
  args: v.strictObject({}),
  phases: ["resolve"],
  forbids: forbidsOutOfTurn,
  apply(context, fighter) {
    const attacks = nextAction(fighter.state)?.kind === "attack";
    spendAction(context, fighter);
    context.record({ type: attacks ? "gaveUp" : "didOther", role: "quiet", actor: fighter.id });
  },
});

export const moves = {
  prepare,
  declare,
  goPassive,
  attack,
  defend,
  endure,
  delay,
  skip,
  loseBlood,
  ...whileStanding(vitality, { goActive, roll }),
};
