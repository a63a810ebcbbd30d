// Who holds whom. The effect "held" does the holding: a hold only says whose grip must be broken, and when it lets go.
import { canAct } from "../effects/borne.ts";
import type { Effect } from "../effects/effect.ts";
import { endEffect, type Telling } from "../effects/give.ts";
import { findFighter, type Fight, type Fighter } from "../fight/fight.ts";
import { isActive } from "../fight/standing.ts";
import type { RuleContext } from "../moves/context.ts";

export function heldEffectOf({ character }: Fighter): Effect | undefined {
  return character.effects?.find(({ ready }) => ready === "held");
}

export function holderOf(fight: Fight, held: Fighter): Fighter | undefined {
  return heldEffectOf(held) && findFighter(fight, fight.holds?.[held.id]?.by);
}

export function heldBy(fight: Fight, holder: Fighter): Fighter | undefined {
  return fight.holds && fight.fighters.find((one) => holderOf(fight, one) === holder);
}

export function takeHold(fight: Fight, holder: Fighter, held: Fighter): void {
  fight.holds = { ...fight.holds, [held.id]: { by: holder.id, places: placesOf(holder, held) } };
}

const placesOf = (...both: Fighter[]): string => both.map(({ place }) => place).join("|");

function forget(fight: Fight, held: string): void {
  const { [held]: _ended, ...others } = fight.holds ?? {};
  if (Object.keys(others).length > 0) fight.holds = others;
  else delete fight.holds;
}

export function release(context: RuleContext, held: Fighter, telling?: Telling): void {
  const effect = heldEffectOf(held);
  forget(context.fight, held.id);
  if (effect) endEffect(context, held, effect, telling);
}

/** A hold ends when the holder falls, leaves or cannot act, and when either is moved. */
export function reviewHolds(context: RuleContext): void {
  const { ruleSet, fight } = context;
  for (const [id, { by, places }] of Object.entries(fight.holds ?? {})) {
    const [held, holder] = [findFighter(fight, id), findFighter(fight, by)];
    const grips = holder && isActive(ruleSet, holder) && canAct(fight, holder);
    if (!held || !heldEffectOf(held)) forget(fight, id);
    else if (!grips || held.presence === "fled" || placesOf(holder, held) !== places)
      release(context, held, { role: "lead", exchange: `${context.exchange}-free-${id}` });
  }
}
