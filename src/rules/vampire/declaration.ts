import * as v from "valibot";
import { findFighter } from "../../engine/fight/fight.ts";
import { movesOf } from "../../engine/fight/rule-set.ts";
import type { Reach } from "../../engine/map/map-rules.ts";
import { aimArgs, forbidsTarget, getTarget, reaching, type Aim } from "../../engine/moves/aim.ts";
import { optionsFrom, type Field } from "../../engine/moves/form.ts";
import { phrase, refusal, refuse, type Phrase } from "../../engine/phrase.ts";
import { tidy, type Odds, type Outcome } from "../../engine/rolls/odds.ts";
import { integer } from "../../engine/schema.ts";
import { combine, successChance } from "./chances.ts";
import { canParry, findWeapon, FISTS, rangeOf, type Weapon } from "./character.ts";
import { splitPenalty, type PoolSpec } from "./checks.ts";
import { diceLabel, weaponField } from "./fields.ts";
import { canFight } from "./health.ts";
import { tellIntention } from "./intentions.ts";
import { attackOdds, poolOdds } from "./odds.ts";
import { attackSpec, defenseOf, defenseSpec } from "./rolls.ts";
import { actionsDue, bestDefense } from "./turn.ts";
import {
  ACTION_KINDS,
  MAX_ACTIONS,
  type Action,
  type Attack,
  type Vampire,
  type VampireFight,
  type VampireFighter,
} from "./types.ts";

const partArgs = { kind: v.optional(v.picklist(ACTION_KINDS)), ...aimArgs };

/** What a part leaves out comes from the declaration as a whole, so `{ target }` attacks with every part. */
const declarationArgs = v.strictObject({
  ...partArgs,
  count: v.optional(integer(1, MAX_ACTIONS)),
  actions: v.optional(v.pipe(v.array(v.strictObject(partArgs)), v.maxLength(MAX_ACTIONS))),
});

export type Declaration = v.InferOutput<typeof declarationArgs>;

export function actionsOf(fight: VampireFight, fighter: VampireFighter, args: Declaration): Action[] {
  const count = Math.min(args.count ?? (args.actions?.length || actionsDue(fight, fighter) || 1), MAX_ACTIONS);
  const actions: Action[] = [];
  for (let i = 0; i < count; i++) {
    const part = args.actions?.[i] ?? args;
    const kind = part.kind ?? args.kind ?? "attack";
    const attacks = kind === "attack";
    const weapon = part.weapon ?? args.weapon ?? (findWeapon(fighter.character, undefined) as Weapon).id;
    const target = attacks ? (part.target ?? args.target ?? "") : "";
    actions.push({ kind, target, weapon: attacks ? weapon : "", finishing: false, done: false });
  }
  return actions;
}

/** A weapon that has left the sheet counts as a fist. */
export function attackBy(fight: VampireFight, attacker: VampireFighter, { target, weapon }: Aim): Attack {
  return { attacker, defender: findFighter(fight, target), weapon: findWeapon(attacker.character, weapon) ?? FISTS };
}

export function reachOf({ character }: VampireFighter, { target, weapon }: Aim): Reach[] {
  return reaching(target, rangeOf(findWeapon(character, weapon) ?? FISTS));
}

/** The pool of one part. Unknown for something else than an attack or a defense. */
export function partSpec(
  fight: VampireFight,
  fighter: VampireFighter,
  actions: Action[],
  index: number,
): PoolSpec | undefined {
  const action = actions[index];
  const split = splitPenalty(actions.length, index);
  if (!action || action.kind === "other") return undefined;
  if (action.kind === "attack") return attackSpec(fight, attackBy(fight, fighter, action), split);
  return defenseSpec(fight, fighter, defenseOf(fighter.character, action.kind, split));
}

/** The odds of an attack now, if its target spent their best defense on it. */
export function declaredOdds(fight: VampireFight, attack: Attack, pool: PoolSpec): Odds {
  const { defender, weapon } = attack;
  const held = defender && bestDefense(fight, defender, weapon);
  return attackOdds(fight, attack, pool, held && defenseSpec(fight, defender, held));
}

export function forbidsAttack(
  fight: VampireFight,
  fighter: VampireFighter,
  aim: Pick<Action, "target" | "weapon">,
): Phrase | undefined {
  const target = findFighter(fight, aim.target) ?? refuse(aim.target ? "missingTarget" : "noTarget");
  const weapon = findWeapon(fighter.character, aim.weapon) ?? refuse("missingWeapon");
  return forbidsTarget(fighter, target) ?? (weapon.equipped ? undefined : refusal("notInHand"));
}

/** For several attacks: how many of them score a success, before any defense. */
function volleyOdds(pools: PoolSpec[]): Odds {
  const counts = pools
    .map(successChance)
    .reduce((total, chance) => combine(total, [1 - chance, chance], (a, b) => a + b), [1]);
  const outcomes = counts.map((chance, count): Outcome => ({
    label: phrase(count > 0 ? "outcomes.landed" : "outcomes.miss", { count }),
    chance: tidy(chance),
    tone: count === 0 ? "none" : count === pools.length ? "great" : "good",
  }));
  return {
    chance: tidy(1 - (counts[0] as number)),
    subject: phrase("odds.anyHit"),
    goal: phrase("goals.anyAttack"),
    outcomes: outcomes.filter(({ chance }) => chance > 0),
  };
}

/** When the GM forces a second declaration, it replaces the first, with the defenses that it held. */
export function dropDeclaration({ state }: VampireFighter): void {
  if (state.actions)
    state.defenses.length -= state.actions.filter(({ kind }) => kind === "dodge" || kind === "parry").length;
}

export const declare = movesOf<Vampire>()({
  args: declarationArgs,
  phases: ["declare"],
  whenAwaited: true,
  forbids(fight, fighter, args) {
    const actions = actionsOf(fight, fighter, args);
    const count = actionsDue(fight, fighter);
    if (actions.length !== count) return refusal(fight.state.pass > 0 ? "celeritySplit" : "countAnnounced", { count });
    if (actions.some(({ kind }) => kind === "parry") && !canParry(fighter.character))
      return refusal("nothingToParryWith");
    return actions
      .map((action) => (action.kind === "attack" ? forbidsAttack(fight, fighter, action) : undefined))
      .find(Boolean);
  },
  warns(fight, fighter, args) {
    const actions = actionsOf(fight, fighter, args);
    const index = actions.findIndex((_action, i) => (partSpec(fight, fighter, actions, i)?.count ?? 1) <= 0);
    return index < 0 ? undefined : phrase("warnings.noDice", { number: index + 1 });
  },
  form(fight, fighter, args) {
    const actions = actionsOf(fight, fighter, args);
    const parts = actions.flatMap(({ kind, weapon, target }, index): Field[] => {
      const row = `actions.${index}`;
      const dice = partSpec(fight, fighter, actions, index)?.count;
      const lost = splitPenalty(actions.length, index);
      const note = dice !== undefined ? diceLabel(dice) : lost > 0 ? phrase("form.lostDice", { lost }) : undefined;
      const label = phrase("form.action", { number: index + 1 });
      const choice: Field = {
        kind: "select",
        name: `${row}.kind`,
        label,
        options: optionsFrom("kinds", ACTION_KINDS),
        value: kind,
        note,
        row,
      };
      if (kind !== "attack") return [choice];
      return [
        choice,
        weaponField(fighter, weapon, `${row}.weapon`, row),
        { kind: "target", name: `${row}.target`, value: target, row },
      ];
    });
    return [{ kind: "number", name: "count", min: 1, max: MAX_ACTIONS, value: actions.length }, ...parts];
  },
  reach: (fight, fighter, args) => actionsOf(fight, fighter, args).flatMap((action) => reachOf(fighter, action)),
  declares: true,
  odds(fight, attacker, args) {
    const actions = actionsOf(fight, attacker, args);
    const pools = actions.map((_action, index) => partSpec(fight, attacker, actions, index)).filter((pool) => !!pool);
    const attacks = pools.filter(({ category }) => category === "attack");
    if (attacks.length > 1) return volleyOdds(attacks);
    const action = actions.find(({ kind }) => kind === "attack");
    if (action && attacks[0]) return declaredOdds(fight, attackBy(fight, attacker, action), attacks[0]);
    return pools[0] && poolOdds(pools[0]);
  },
  apply(context, fighter, args) {
    const { fight } = context;
    const { state } = fighter;
    dropDeclaration(fighter);
    const actions = actionsOf(fight, fighter, args);
    actions.forEach((action, index) => {
      if (action.kind === "attack") {
        action.finishing = !canFight(getTarget(fight, action.target));
      } else if (action.kind !== "other") {
        // A declared defense is held at once.
        action.done = true;
        state.defenses.push(defenseOf(fighter.character, action.kind, splitPenalty(actions.length, index)));
      }
    });
    state.actions = actions;
    context.record({ type: "declared", role: "quiet", actor: fighter.id, rules: ["intentions"] });
    tellIntention(context, fighter);
  },
});
