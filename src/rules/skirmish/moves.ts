import * as v from "valibot";
import { forbidsMoving } from "../../engine/effects/borne.ts";
import { findFighter } from "../../engine/fight/fight.ts";
import { movesOf, type Move } from "../../engine/fight/rule-set.ts";
import { CONTACT } from "../../engine/map/map-rules.ts";
import { allowWalk, leavesToken } from "../../engine/map/walk.ts";
import { getTarget, reaching, type Aim } from "../../engine/moves/aim.ts";
import { modifierFields, optionalTargetField } from "../../engine/moves/form.ts";
import { mention, mentionItem, phrase, refusal, refuse } from "../../engine/phrase.ts";
import { id } from "../../engine/schema.ts";
import { resolveAttack, rollCheck } from "./attack.ts";
import { findWeapon, rangeOf, weaponsOf, type Weapon } from "./character.ts";
import { checkOdds } from "./checks.ts";
import { requireAmount } from "./damage.ts";
import { clash, openDuel, reviewDuel } from "./duel.ts";
import { attackArgs, attackFields, challengeArgs } from "./fields.ts";
import { canFight } from "./health.ts";
import { heroic, inspire, warnIfDoomed } from "./heroics.ts";
import { attackOdds } from "./odds.ts";
import { applyPoints, pointsArgs, pointsFields, readPoints } from "./points.ts";
import { forgetPush, isOffMap, stepBack, wayBack } from "./push.ts";
import { challengeSpec, type Attack } from "./rolls.ts";
import { trophies } from "./trophies.ts";
import { duelists, forbidsAction, forbidsReach, spend } from "./turn.ts";
import { STRIDE, type Skirmish, type SkirmishFight, type SkirmishFighter } from "./types.ts";

const move = movesOf<Skirmish>();
const onTurn = { phases: ["actions"], whenAwaited: true } as const;

/** By default, the first weapon in hand. Refuses one that cannot serve. */
function weaponOf(owner: SkirmishFighter, chosen: string | undefined): Weapon {
  const weapon = chosen
    ? (findWeapon(owner.character, chosen) ?? refuse("missingWeapon"))
    : (weaponsOf(owner.character)[0] ?? refuse("noWeapon", { actor: mention(owner) }));
  const name = mentionItem(owner, weapon);
  if (weapon.trophy) refuse("trophy", { weapon: name });
  requireAmount(weapon.damage, name);
  return weapon;
}

export function attackOf(fight: SkirmishFight, attacker: SkirmishFighter, { target, weapon }: Aim): Attack {
  if (target === attacker.id) refuse("selfTarget");
  return { attacker, weapon: weaponOf(attacker, weapon), defender: findFighter(fight, target) };
}

const attack = move({
  ...onTurn,
  args: v.strictObject(attackArgs),
  forbids(fight, attacker, args, ground) {
    const { weapon, defender = refuse("noTarget") } = attackOf(fight, attacker, args);
    const contact = weapon.reach === "melee" && isOffMap(attacker, defender, ground);
    return (
      forbidsAction(attacker, { long: weapon.reach === "long", contact }) ??
      forbidsReach(fight, defender) ??
      (canFight(defender) ? undefined : refusal("outOfFight", { actor: mention(defender) })) ??
      (weapon.equipped ? undefined : refusal("stowed", { weapon: mentionItem(attacker, weapon) }))
    );
  },
  reach: (_fight, attacker, { target, weapon }) => reaching(target, rangeOf(weaponOf(attacker, weapon))),
  form: (_fight, attacker, args) => attackFields(attacker, args),
  odds: (fight, attacker, args) => attackOdds(fight, attackOf(fight, attacker, args), args),
  apply(context, attacker, args) {
    const tried = attackOf(context.fight, attacker, args);
    if (!tried.defender) refuse("noTarget");
    spend(attacker, tried.weapon.reach === "long");
    if (context.ground?.distance(attacker, tried.defender)?.contact) forgetPush(attacker);
    resolveAttack(context, tried, args);
  },
});

const stand = move({
  ...onTurn,
  args: v.strictObject({}),
  forbids: (_fight, fighter) => (fighter.state.prone ? undefined : refusal("upright", { actor: mention(fighter) })),
  apply(context, fighter) {
    spend(fighter);
    delete fighter.state.prone;
    context.record({ type: "stood", role: "lead", actor: fighter.id, rules: ["prone"] });
  },
});

/** Either brings a pushed fighter back into contact. On a map, it pays for a walk, which the token has then to make. */
function movement(type: "moved" | "jumped"): Move<Skirmish> {
  return move({
    ...onTurn,
    args: v.strictObject(pointsArgs),
    forbids(fight, fighter, points) {
      readPoints(fighter, points);
      return forbidsMoving(fight, fighter) ?? forbidsAction(fighter);
    },
    warns: (fight, fighter, _points, ground) =>
      type === "moved" && !wayBack(fight, fighter) ? leavesToken(fighter, ground) : undefined,
    form: () => pointsFields,
    apply(context, fighter, points) {
      const space = context.ground?.space(fighter) ?? 0;
      const pushed = space > 0 ? stepBack(context.fight, fighter) : fighter.state.pushed;
      spend(fighter);
      allowWalk(context, fighter, Math.max(STRIDE - (pushed ? space : 0), 0));
      forgetPush(fighter);
      const rules = [pushed ? "pushed" : "actions"];
      context.record({ type: pushed ? "closedIn" : type, role: "lead", actor: fighter.id, rules });
      applyPoints(context, fighter, fighter, points);
    },
  });
}

/** A spell outside a fight, where it costs nothing. */
export const cast = move({
  args: v.strictObject({ ...pointsArgs, target: v.optional(id) }),
  forbids(fight, _caster, args) {
    const target = findFighter(fight, args.target);
    readPoints(target, args);
    return forbidsReach(fight, target);
  },
  form: () => [optionalTargetField, ...pointsFields],
  apply(context, caster, args) {
    const target = findFighter(context.fight, args.target);
    const type = target && target !== caster ? "castOn" : "cast";
    context.record({ type, role: "lead", actor: caster.id, target: target?.id, rules: ["spell"] });
    applyPoints(context, caster, target, args);
  },
});

const spell: Move<Skirmish> = {
  ...cast,
  ...onTurn,
  forbids: (fight, caster, args) => cast.forbids?.(fight, caster, args) ?? forbidsAction(caster, { long: true }),
  apply(context, caster, args) {
    spend(caster, true);
    cast.apply(context, caster, args);
  },
};

const event = move({
  args: v.strictObject(pointsArgs),
  gmOnly: true,
  forbids: (_fight, struck, points) => void readPoints(struck, points),
  warns: (fight, struck) => forbidsReach(fight, struck),
  form: () => pointsFields,
  apply(context, struck, points) {
    context.record({ type: "event", role: "lead", actor: struck.id, rules: ["event"] });
    applyPoints(context, struck, struck, points);
  },
});

/** Refuses the duels that not even the GM can open. */
function foeOf(fight: SkirmishFight, challenger: SkirmishFighter, { target }: Aim): SkirmishFighter {
  if (duelists(fight)) refuse("oneDuel");
  const foe = getTarget(fight, target);
  if (foe.side === challenger.side) refuse("notEnemy");
  for (const one of [challenger, foe]) if (!canFight(one)) refuse("outOfFight", { actor: mention(one) });
  return foe;
}

const challenge = move({
  ...onTurn,
  args: challengeArgs,
  forbids(fight, challenger, args, ground) {
    const { challenged, spurned } = challenger.state;
    if (challenged) return refusal(spurned ? "spurned" : "oneChallenge", { actor: mention(challenger) });
    const foe = foeOf(fight, challenger, args);
    if (!foe.character.powerful) return refusal("notPowerful", { target: mention(foe) });
    return forbidsAction(challenger, { long: true, contact: isOffMap(challenger, foe, ground) });
  },
  reach: (_fight, _challenger, { target }) => reaching(target, CONTACT),
  warns: (fight, challenger, args) => warnIfDoomed(challengeSpec(fight, challenger, args)),
  form: () => [{ kind: "target", name: "target", note: phrase("form.challengeNote") }, ...modifierFields],
  // A powerful enemy's malus is its reputation, which everyone knows: these odds give nothing away.
  odds: (fight, challenger, args) => checkOdds(challengeSpec(fight, challenger, args)),
  apply(context, challenger, args) {
    const foe = foeOf(context.fight, challenger, args);
    // An edit may have ended the last duel since the last command.
    reviewDuel(context);
    spend(challenger, true);
    challenger.state.challenged = true;
    const accepted = rollCheck(context, challengeSpec(context.fight, challenger, args));
    if (accepted) openDuel(context.fight, challenger, foe);
    else challenger.state.spurned = true;
    const [type, rule] = accepted ? ["accepted", "isolation"] : ["spurned", "spurned"];
    context.record({ type, role: "lead", actor: challenger.id, target: foe.id, rules: [rule] });
  },
});

export const moves = {
  heroic,
  inspire,
  attack,
  stand,
  move: movement("moved"),
  jump: movement("jumped"),
  spell,
  challenge,
  clash,
  event,
  trophies,
};
