// Effects on a side or on the whole fight.
import type { Fight, Fighter, Shape } from "../fight/fight.ts";
import type { RuleContext } from "../moves/context.ts";
import { awaitsStart, isInScope, isSpent, isUnsprung } from "./borne.ts";
import { describeScope } from "./describe.ts";
import { isNamesake, type Effect, type EffectDefinition, type SharedEffect } from "./effect.ts";
import { begin, effectEvent, endEffect, giveEffect, refresh, type Telling } from "./give.ts";

const QUIET: Telling = { role: "quiet" };

function copyOf({ character }: Fighter, shared: SharedEffect): Effect | undefined {
  return character.effects?.find((effect) => effect.scope === shared.scope && isNamesake(effect, shared));
}

/** What a fighter's effect is a copy of, if anything. */
export function sharedOf({ effects }: Fight, copy: Effect): SharedEffect | undefined {
  return effects?.find((shared) => shared.scope === copy.scope && isNamesake(shared, copy));
}

function tell<S extends Shape>(context: RuleContext<S>, type: string, shared: SharedEffect, telling: Telling): void {
  if (awaitsStart(context.fight, shared)) return;
  context.record(effectEvent(`shared.${type}`, shared, { ...telling, data: { scope: describeScope(shared.scope) } }));
}

/** Gives a copy to those who have come into its scope, and takes it from those who have left. */
function spread<S extends Shape>(context: RuleContext<S>, shared: SharedEffect): void {
  if (awaitsStart(context.fight, shared)) return;
  for (const fighter of context.fight.fighters) {
    const isReached = shared.reached.includes(fighter.id);
    if (isReached === isInScope(shared, fighter)) continue;
    if (isReached) {
      shared.reached = shared.reached.filter((id) => id !== fighter.id);
      const copy = copyOf(fighter, shared);
      if (copy) endEffect(context, fighter, copy, QUIET);
    } else {
      shared.reached = [...shared.reached, fighter.id];
      const copy = giveEffect(context, fighter, shared, QUIET);
      if (!copy) continue;
      // It ends with the others.
      Object.assign(copy, { scope: shared.scope }, shared.left && { left: shared.left });
      if (!shared.fresh) delete copy.fresh;
    }
  }
}

/** `scope` is a side, or `all`. */
export function shareEffect<S extends Shape>(
  context: RuleContext<S>,
  definition: EffectDefinition,
  scope: string,
): void {
  const { fight } = context;
  const shared = { ...begin(definition, [], fight), scope, reached: [] };
  shared.id += `-${scope}`;
  // A side's that stayed under one on everyone would be in no list, and still reach latecomers.
  const isReplaced = (other: SharedEffect): boolean =>
    isNamesake(other, shared) && [other.scope, "all"].includes(scope);
  fight.effects = [...(fight.effects ?? []).filter((other) => !isReplaced(other)), shared];
  fight.effectless &&= false;
  tell(context, "started", shared, { role: "lead" });
  spread(context, shared);
}

/** As the fight starts, tells and gives the surprises that have waited for it. */
export function springSurprises<S extends Shape>(context: RuleContext<S>): void {
  for (const shared of context.fight.effects?.filter(isUnsprung) ?? []) {
    tell(context, "started", shared, { role: "lead", exchange: `start-${shared.id}` });
    spread(context, shared);
  }
}

export function endShared<S extends Shape>(context: RuleContext<S>, shared: SharedEffect, exchange?: string): void {
  const { fight } = context;
  fight.effects = fight.effects?.filter((other) => other !== shared);
  if (!fight.effects?.length) delete fight.effects;
  tell(context, "ended", shared, { role: "lead", exchange });
  for (const fighter of fight.fighters) {
    const copy = copyOf(fighter, shared);
    if (copy) endEffect(context, fighter, copy, { ...QUIET, exchange });
  }
}

/** Catches up with arrivals, removals, changes of side and items that have changed hands, however they came about. */
export function reviewEffects<S extends Shape>(context: RuleContext<S>): void {
  const { ruleSet, fight } = context;
  if (fight.effectless) return;
  for (const shared of fight.effects ?? []) {
    if (isSpent(fight, shared)) endShared(context, shared, `${context.exchange}-${shared.id}`);
    else spread(context, shared);
  }
  for (const { character } of fight.fighters) refresh(ruleSet, character);
}
