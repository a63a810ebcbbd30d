import { findFighter, itemsOf } from "../../engine/fight/fight.ts";
import type { Offer } from "../../engine/fight/rule-set.ts";
import { phrase, type Phrase } from "../../engine/phrase.ts";
import { affordableCelerity, bloodOf, limitsOf } from "./blood.ts";
import { canParry, findWeapon, FISTS, PHYSICAL } from "./character.ts";
import { actionsOf, partSpec, type Declaration } from "./declaration.ts";
import { activeDice, replacedIndex } from "./defenses.ts";
import { diceLabel, weaponName } from "./fields.ts";
import { canFight, healable } from "./health.ts";
import { defenseSpec, isPassive } from "./rolls.ts";
import { actionsDue, mayAct, nextIndex, owesDeclaration, owesGuard, owesPreparation, standingTarget } from "./turn.ts";
import { DEFENSES, type Blow, type DefenseKind, type VampireFight, type VampireFighter } from "./types.ts";

const WEAPON_ICONS = { brawl: "hand-fist", melee: "blade", archery: "bullseye", athletics: "bullseye" };
const DEFENSE_ICONS = { dodge: "person-running", parry: "shield-halved" };

function defensesOf({ character }: VampireFighter): readonly DefenseKind[] {
  return canParry(character) ? DEFENSES : ["dodge"];
}

function preparations(fight: VampireFight, fighter: VampireFighter): Offer[] {
  const { character } = fighter;
  const blood = bloodOf(character);
  const spend = (use: string, points: number, icon: string, minor = false): Offer[] =>
    points > 0
      ? [{ type: "prepare", args: { [use]: points }, label: phrase(`spend.${use}`, { points }), icon, minor }]
      : [];
  const ready: Offer = { type: "prepare", label: phrase("moves.ready"), icon: "check" };
  const healing = spend(
    "heal",
    Math.min(blood, limitsOf(character).perTurn, healable(character.health)),
    "heart-pulse",
  );
  if (!canFight(fighter)) return [ready, ...healing];
  return [
    ready,
    ...spend("celerity", affordableCelerity(fight, character), "bolt"),
    ...healing,
    {
      type: "prepare",
      icon: "droplet",
      asks: true,
      // A player's blood is already among the notes of the row.
      detail: fighter.npc && character.nature !== "mortal" ? phrase("bloodLeft", { blood }) : undefined,
    },
    ...PHYSICAL.flatMap((attribute) => spend(attribute, Math.min(blood, 1), "droplet", true)),
    ...[2, 3].flatMap((count) => spend("count", count, "code-fork", true)),
  ];
}

function declarations(fight: VampireFight, fighter: VampireFighter, target: VampireFighter | undefined): Offer[] {
  const count = actionsDue(fight, fighter);
  const offer = (args: Declaration, look: Omit<Offer, "type">): Offer => {
    const actions = actionsOf(fight, fighter, args);
    const pools = actions.map((_action, index) => Math.max(0, partSpec(fight, fighter, actions, index)?.count ?? 0));
    const detail: Phrase = phrase("pools", { pools: pools.join(" / "), last: count > 1 ? 2 : (pools[0] ?? 0) });
    return { type: "declare", args, detail: args.kind === "other" ? undefined : detail, ...look };
  };
  const weapons = [...itemsOf(fighter.character, "weapon").filter(({ equipped }) => equipped), FISTS];
  const attacks = weapons.map((weapon, index) =>
    // The first weapon goes unnamed, so that the same command suits fighters who are armed differently.
    offer(index === 0 ? { target: target?.id } : { target: target?.id, weapon: weapon.id }, {
      label: weaponName(fighter, weapon.id),
      icon: WEAPON_ICONS[weapon.ability],
      aimed: true,
      minor: index > 0 && weapon === FISTS,
    }),
  );
  const actions = Array.from(
    { length: count },
    (_, index) => ({ kind: index < count - 1 ? "attack" : "dodge" }) as const,
  );
  const mixed = { label: phrase("moves.attackAndDodge", { attacks: count - 1 }), icon: "code-fork", aimed: true };
  return [
    ...attacks,
    ...(count > 1 ? [offer({ target: target?.id, actions }, mixed)] : []),
    ...defensesOf(fighter).map((kind) =>
      offer({ kind }, { label: phrase(`rolls.${kind}`), icon: DEFENSE_ICONS[kind], minor: kind === "parry" }),
    ),
    offer({ kind: "other" }, { label: phrase("kinds.other"), icon: "hourglass-half" }),
  ];
}

function guards(fight: VampireFight, fighter: VampireFighter): Offer[] {
  const { state } = fighter;
  const index = replacedIndex(state);
  return [
    { type: "goPassive", icon: "shield" },
    ...defensesOf(fighter).map((kind): Offer => ({
      type: "goActive",
      args: { kind },
      label: phrase(`moves.active.${kind}`),
      icon: DEFENSE_ICONS[kind],
      detail: index < 0 ? undefined : diceLabel(activeDice(fight, fighter, kind, index)),
    })),
    ...(isPassive(fighter) ? [] : [{ type: "endure", icon: "xmark" }]),
  ];
}

function answers(fight: VampireFight, fighter: VampireFighter, { exchange, attacker, successes }: Blow): Offer[] {
  const { state } = fighter;
  const held = findFighter(fight, attacker) && canFight(fighter) ? state.defenses : [];
  return [
    ...held.map((defense, index): Offer => ({
      type: "defend",
      args: { held: index },
      label: phrase(`moves.use.${defense.kind}`),
      icon: DEFENSE_ICONS[defense.kind],
      detail: diceLabel(defenseSpec(fight, fighter, defense).count),
      exchange,
    })),
    ...(held.length > 0 && successes !== null
      ? []
      : [{ type: "endure", label: phrase("moves.keep"), icon: "xmark", exchange }]),
  ];
}

function deeds(fight: VampireFight, fighter: VampireFighter, target: VampireFighter | undefined): Offer[] {
  const { character, state } = fighter;
  const index = nextIndex(state);
  const action = state.actions?.[index];
  if (!state.actions || !action) return [];
  const delay: Offer[] = state.pace === "waiting" ? [{ type: "delay", icon: "clock" }] : [];
  if (action.deed) return delay;
  if (action.kind !== "attack") {
    return [
      { type: "skip", label: phrase("moves.done"), icon: "check" },
      { type: "roll", icon: "dice-d20", asks: true },
      ...delay,
    ];
  }
  const aimed = !standingTarget(fight, action);
  const armed = findWeapon(character, action.weapon)?.equipped;
  const args = {
    part: index,
    ...(aimed && { target: target?.id }),
    ...(!armed && { weapon: findWeapon(character, undefined)?.id }),
  };
  const detail = armed ? diceLabel(partSpec(fight, fighter, state.actions, index)?.count ?? 0) : undefined;
  return [
    {
      type: "attack",
      args,
      aimed,
      asks: !armed,
      label: phrase(aimed ? "moves.retarget" : "moves.attack"),
      icon: "dice-d20",
      detail,
    },
    ...delay,
    { type: "skip", icon: "xmark", minor: !aimed && state.pace !== "delayed" },
  ];
}

export function offers(fight: VampireFight, fighter: VampireFighter, target: VampireFighter | undefined): Offer[] {
  const { state } = fighter;
  if (fight.phase === "prepare") return owesPreparation(fighter) ? preparations(fight, fighter) : [];
  if (fight.phase === "declare") return owesDeclaration(fight, fighter) ? declarations(fight, fighter, target) : [];
  if (state.incoming) return answers(fight, fighter, state.incoming);
  if (owesGuard(fighter)) return guards(fight, fighter);
  return mayAct(fight, fighter) ? deeds(fight, fighter, target) : [];
}
