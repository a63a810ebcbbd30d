import * as v from "valibot";
import { checkMove } from "../../engine/checks/check-move.ts";
import { findFighter } from "../../engine/fight/fight.ts";
import { movesOf } from "../../engine/fight/rule-set.ts";
import { isGrave } from "../../engine/fight/standing.ts";
import { forbidsFallen, whileStanding } from "../../engine/moves/able.ts";
import { aimArgs } from "../../engine/moves/aim.ts";
import { noOption, optionalTargetField, optionsFrom, type Field } from "../../engine/moves/form.ts";
import { mention, phrase, refusal, refuse } from "../../engine/phrase.ts";
import { landBlow, rollAttack, rollDefense, rollTest } from "./attack.ts";
import { endScene, forbidsSpending, spendBlood, spendingArgs, spendingFields } from "./blood.ts";
import { findWeapon, FISTS, isMissile, itemSchemas, PHYSICAL } from "./character.ts";
import { checks } from "./check-rules.ts";
import type { PoolSpec } from "./checks.ts";
import { attackBy } from "./declaration.ts";
import { feed } from "./feeding.ts";
import { adjustmentArgs, combatFields, forbidsWillpower, weaponField } from "./fields.ts";
import { vitality } from "./health.ts";
import { attackOdds, poolOdds } from "./odds.ts";
import { plainPool } from "./plain-pool.ts";
import { attackSpec, defenseAbility, defenseOf, defenseSpec } from "./rolls.ts";
import { roll, tellCheck } from "./trait-roll.ts";
import {
  DEFENSES,
  type Adjustments,
  type DefenseKind,
  type Vampire,
  type VampireFight,
  type VampireFighter,
} from "./types.ts";

const move = movesOf<Vampire>();

/** A defense made on the spot, with all its dice. */
function evadeSpec(fight: VampireFight, defender: VampireFighter, args: Adjustments & { kind: DefenseKind }): PoolSpec {
  return defenseSpec(fight, defender, defenseOf(defender.character, args.kind), args);
}

const strike = move({
  args: v.strictObject({
    ...adjustmentArgs,
    ...aimArgs,
    passive: v.optional(v.boolean()),
    defense: v.optional(v.picklist(DEFENSES)),
  }),
  forbids(_fight, attacker, args) {
    const weapon = findWeapon(attacker.character, args.weapon) ?? refuse("missingWeapon");
    if (args.target === attacker.id) return refusal("selfTarget");
    return args.defense === "parry" && isMissile(weapon) ? refusal("parryMissile") : forbidsWillpower(attacker, args);
  },
  form(_fight, attacker, { weapon, target }) {
    const options = [noOption("noDefense"), ...optionsFrom("rolls", DEFENSES)];
    const opposed: Field[] = target
      ? [
          { kind: "select", name: "defense", options },
          { kind: "flag", name: "passive" },
        ]
      : [];
    const { ability } = findWeapon(attacker.character, weapon) ?? FISTS;
    return [
      optionalTargetField,
      weaponField(attacker, weapon),
      ...opposed,
      ...combatFields(attacker.character, ability),
    ];
  },
  spec: (fight, attacker, args) => attackSpec(fight, attackBy(fight, attacker, args), 0, args),
  odds(fight, attacker, args) {
    const attack = attackBy(fight, attacker, args);
    const defense = attack.defender && args.defense && evadeSpec(fight, attack.defender, { kind: args.defense });
    return attackOdds(fight, attack, attackSpec(fight, attack, 0, args), defense);
  },
  inFight: ({ phase }, _attacker, { weapon, target }) =>
    phase === "declare" ? { type: "declare", args: { weapon, target } } : { type: "attack", args: { weapon } },
  apply(context, attacker, args) {
    const defender = findFighter(context.fight, args.target);
    const weapon = findWeapon(attacker.character, args.weapon) ?? refuse("missingWeapon");
    const attack = { attacker, defender, weapon, exchange: context.exchange };
    let net = rollAttack(context, attack, 0, args);
    if (net > 0 && defender && args.defense) {
      net = rollDefense(context, attack, defender, defenseOf(defender.character, args.defense), {}, net);
    }
    landBlow(context, attack, net);
  },
});

const evade = move({
  args: v.strictObject({ ...adjustmentArgs, kind: v.picklist(DEFENSES) }),
  forbids: (_fight, defender, args) => forbidsWillpower(defender, args),
  form: (_fight, { character }, { kind = "dodge" }) => combatFields(character, defenseAbility(kind)),
  spec: evadeSpec,
  odds: (fight, defender, args) => poolOdds(evadeSpec(fight, defender, args)),
  inFight({ phase }, { state }, { kind }) {
    if (!state.incoming) return { type: phase === "declare" ? "declare" : "goActive", args: { kind } };
    const held = state.defenses.findIndex((defense) => defense.kind === kind);
    return { type: "defend", args: held < 0 ? {} : { held } };
  },
  apply(context, defender, args) {
    const rolled = rollTest(context, defender, evadeSpec(context.fight, defender, args), { rules: [args.kind] });
    tellCheck(context, defender, rolled, phrase(`rolls.${args.kind}`));
  },
});

const useBlood = move({
  args: v.strictObject(spendingArgs),
  forbids(_fight, spender, args) {
    const { character } = spender;
    const state = vitality(character);
    if (isGrave(state)) return forbidsFallen(spender, state);
    if (!Object.values(args).some(Boolean)) return refusal("nothingSpent");
    const boosts = PHYSICAL.some((attribute) => args[attribute]);
    return (
      forbidsSpending(character, args) ??
      (boosts && state === "down" ? refusal("onlyHealing", { actor: mention(spender) }) : undefined)
    );
  },
  form: (_fight, { character }) => spendingFields(character),
  inFight: () => ({ type: "prepare" }),
  apply: spendBlood,
});

const closeScene = move({
  args: v.strictObject({}),
  forbids: (_fight, { character }) =>
    PHYSICAL.some((attribute) => character.boosts[attribute] > 0) ? undefined : refusal("noBoost"),
  cost: {},
  apply(context, { id, character }) {
    endScene(character);
    context.record({ type: "sceneEnded", role: "lead", actor: id, rules: ["boost"] });
  },
});

const check = checkMove({ checks, items: itemSchemas });

export const sheetMoves = {
  ...whileStanding(vitality, { roll, strike, evade, check, feed }),
  dice: plainPool,
  useBlood,
  closeScene,
};
