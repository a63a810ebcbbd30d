import type { GoalSpec } from "../../engine/checks/check.ts";
import { canAct, canMove } from "../../engine/effects/borne.ts";
import { harmWith } from "../../engine/effects/give.ts";
import type { FightEvent } from "../../engine/fight/events.ts";
import type { RollDetails } from "../../engine/moves/context.ts";
import type { ModifierArgs } from "../../engine/moves/form.ts";
import { mentionItem, phrase } from "../../engine/phrase.ts";
import { sum, type RollSpec } from "../../engine/rolls/spec.ts";
import { absorptionOf, armorsOf } from "./character.ts";
import { counterRow, countersOf, invitesCounter, lossOf, read, SIDES, WOUND_DIE, type Row } from "./checks.ts";
import { riposteWeapon } from "./damage.ts";
import { vitality } from "./health.ts";
import { isOffMap, pushBack } from "./push.ts";
import { damageSpec, hitSpec, type Attack } from "./rolls.ts";
import { strengthOf } from "./turn.ts";
import type { Skirmish, SkirmishContext, SkirmishFight } from "./types.ts";

/** By default, on the card of its command. */
export interface AttackOnCard extends Attack {
  exchange?: string;
}

export function rollCheck(context: SkirmishContext, spec: GoalSpec, details?: RollDetails): boolean {
  return context.roll(spec, { rules: [spec.purpose], ...details }).success === true;
}

/** A fixed number that nothing has changed is no roll, and needs no line on the card. */
export function rollPoints(context: SkirmishContext, spec: RollSpec, exchange?: string): number {
  const isFixed = spec.count === 0 && spec.terms.every(({ key }) => key === "bonus");
  return isFixed ? sum(spec.terms) : context.roll(spec, { exchange, rules: ["dice"] }).total;
}

function tell(
  { exchange, attacker, defender, weapon }: AttackOnCard,
  type: string,
  role?: "lead",
  loss = 0,
): FightEvent {
  const data = { weapon: mentionItem(attacker, weapon), loss };
  return { type, role, exchange, actor: attacker.id, target: defender?.id, data };
}

function land(context: SkirmishContext, attack: Attack, harm: Skirmish["harm"] | null, told: FightEvent): void {
  if (attack.defender) harmWith(context, attack.weapon, attack.defender, harm, told);
  else context.record(told);
}

/** Damage, armor and the wound die. Its sentence is `events.<kind>.<result>`. */
function landBlow(context: SkirmishContext, attack: AttackOnCard, kind: "struck" | "riposte"): void {
  const { exchange, attacker, defender } = attack;
  const role = kind === "struck" ? "lead" : undefined;
  const spec = damageSpec(context.fight, attack);
  if (!spec) return land(context, attack, null, tell(attack, "unreadable", role));
  const target = defender?.id;
  const armors = defender ? armorsOf(defender.character) : [];
  const absorption = absorptionOf(armors);
  const damage = rollPoints(context, spec, exchange);
  const through = lossOf(damage, absorption);
  const data = { damage, absorption, through };
  context.record({ type: "through", exchange, actor: attacker.id, target, data, rules: ["loss"] });
  if (through === 0) return land(context, attack, null, tell(attack, `${kind}.absorbed`, role));
  const effect = read(WOUND_DIE, context.face(attacker, "wound", SIDES, { exchange, target, rules: ["wound"] }));
  const loss = lossOf(damage, absorption, effect);
  const wears = armors.length > 0 && (effect === "chipped" || effect === "cracked");
  land(
    context,
    attack,
    wears ? { loss, wear: effect } : { loss },
    tell(attack, `${kind}.${effect === "deep" ? "deep" : "wound"}`, role, loss),
  );
}

/** The attacker's half of an attack. True on a hit. */
export function strike(context: SkirmishContext, attack: AttackOnCard, args?: ModifierArgs): boolean {
  const { exchange, attacker, defender } = attack;
  const hit = rollCheck(context, hitSpec(context.fight, attacker, defender, args), { exchange });
  if (hit) landBlow(context, attack, "struck");
  else context.record(tell(attack, "missed", "lead"));
  return hit;
}

function isHeroic({ defender, weapon }: Attack): boolean {
  return weapon.reach === "melee" && defender?.state.benefit === "riposte";
}

/** The row on which the defender answers, if at all. */
export function rowFor(fight: SkirmishFight, attack: Attack, hit: boolean): Row | undefined {
  const { attacker, defender, weapon } = attack;
  const { houseRules } = fight;
  if (defender && !canAct(fight, defender)) return undefined;
  if (isHeroic(attack)) return "weaker";
  if (hit || !defender || !invitesCounter(weapon.reach === "melee", houseRules)) return undefined;
  return counterRow(strengthOf(attacker), strengthOf(defender), houseRules);
}

function counterRules(attack: Attack, row: Row): string[] {
  if (isHeroic(attack)) return ["benefit.riposte", "counter.weaker"];
  const { attacker, defender, weapon } = attack;
  return [
    row === "pushedOnThree" ? row : `counter.${row}`,
    ...(weapon.reach === "melee" ? [] : ["counterAtRange"]),
    ...([attacker, defender].some((one) => one?.state.benefit === "strength") ? ["benefit.strength"] : []),
  ];
}

/** The defender's half of an attack: a d6, and its riposte, fall or push. */
export function counter(context: SkirmishContext, attack: AttackOnCard, hit: boolean): void {
  const { exchange, attacker, defender } = attack;
  const row = rowFor(context.fight, attack, hit);
  if (!row || !defender) return;
  // Each event is written out: a spread here slows a whole simulation.
  const target = attacker.id;
  const face = context.face(defender, "counter", SIDES, { exchange, target, rules: counterRules(attack, row) });
  const result = read(countersOf(row), face);
  if (result === "riposte") {
    const weapon = riposteWeapon(defender.character);
    context.record({
      exchange,
      target,
      type: weapon ? "ripostes" : "riposte.unarmed",
      actor: defender.id,
      rules: ["riposte"],
    });
    if (weapon) landBlow(context, { exchange, attacker: defender, defender: attacker, weapon }, "riposte");
    return;
  }
  const dueling = attacker.state.exchanges !== undefined;
  if (result === "pushed" && !dueling && !canMove(context.fight, attacker))
    return context.record({ exchange, target, type: "effect.unmoved", actor: defender.id });
  if (result === "pushed" && !dueling && !pushBack(context, defender, attacker))
    return context.record({ exchange, target, type: "countered.blocked", actor: defender.id, rules: ["push"] });
  if (result === "prone" && !dueling) attacker.state.prone = true;
  const isMoved = result === "pushed" && !isOffMap(attacker, defender, context.ground);
  context.record({
    exchange,
    target,
    type: `countered.${result}`,
    actor: defender.id,
    rules: result === "nothing" ? [] : [dueling ? "duelFooting" : isMoved ? "push" : result],
    data: { sequel: dueling ? phrase("duelFooting") : "" },
  });
}

export function resolveAttack(context: SkirmishContext, attack: Attack, args: ModifierArgs): void {
  const hit = strike(context, attack, args);
  if (attack.defender && vitality(attack.defender.character) === "standing") counter(context, attack, hit);
}
