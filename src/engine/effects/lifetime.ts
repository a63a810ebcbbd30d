// What effects do as time passes, and how they run out.
import { periodsIn, type Lapse } from "../clock.ts";
import type { Fighter, Shape } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import type { RuleContext } from "../moves/context.ts";
import { effectsOn } from "./borne.ts";
import { effectName, leftOf, type Effect } from "./effect.ts";
import { effectEvent, endEffect, setEffects } from "./give.ts";
import { amountSpec, harmBy, healBy, rollAmount } from "./harm.ts";
import { endShared, sharedOf } from "./shared.ts";

/** Known from the round, so that its dice and rulings are found again whichever command closes that round. */
function cardOf(round: number, effect: Effect, bearer = "all"): string {
  return `turn${round}-${bearer}-${effect.id}`;
}

/** An effect's harm and healing, on a card of their own. Says whether there was any. */
function tick<S extends Shape>(context: RuleContext<S>, fighter: Fighter<S>, effect: Effect): boolean {
  const { ruleSet, fight } = context;
  const { id, character, presence } = fighter;
  const { harm } = effect;
  const healing = ruleSet.harm.healable(character) > 0 ? effect.healing : undefined;
  if (!(harm ?? healing) || presence === "fled" || ruleSet.vitality(character) === "dead") return false;
  const exchange = cardOf(fight.round, effect, id);
  if (!context.stands(exchange)) return false;
  const about = { exchange, actor: id };
  context.record(effectEvent("acts", effect, { ...about, role: "announce", ...(effect.secret && { unseen: "card" }) }));
  const roll = (text: string, purpose: "damage" | "healing"): number =>
    rollAmount(context, amountSpec(ruleSet, fight, text, { roller: id, purpose, category: "chance" }), exchange);
  const told = { ...about, data: { effect: effectName(effect) }, rules: ["effectTicks"] };
  if (harm) {
    harmBy(context, fighter, roll(harm.amount, "damage"), harm, { ...told, type: "effect.harmed", role: "lead" });
  }
  if (healing) {
    healBy(context, fighter, roll(healing, "healing"), {
      ...told,
      type: "effect.healed",
      ...(!harm && { role: "lead" }),
    });
  }
  return true;
}

/** Takes a round off an effect, and says whether it has run out. */
function runsOut(effect: Effect, roundSeconds: number): boolean {
  const left = leftOf(effect);
  if (left === undefined) return false;
  if (effect.fresh) delete effect.fresh;
  else effect.left = left - (effect.duration.unit === "rounds" ? 1 : roundSeconds);
  return (effect.left ?? left) <= 0;
}

/** Every rule set calls it as a round closes, before the next is numbered. */
export function closeRound<S extends Shape>(context: RuleContext<S>): void {
  const { ruleSet, fight } = context;
  if (fight.effectless) return;
  for (const fighter of fight.fighters) {
    const ticked = effectsOn(fight, fighter).filter((effect) => tick(context, fighter, effect));
    for (const effect of fighter.character.effects ?? []) {
      if (!runsOut(effect, ruleSet.roundSeconds)) continue;
      const role = sharedOf(fight, effect) ? "quiet" : ticked.includes(effect) ? undefined : "lead";
      endEffect(context, fighter, effect, { exchange: cardOf(fight.round, effect, fighter.id), role });
    }
  }
  for (const shared of fight.effects ?? []) {
    if (runsOut(shared, ruleSet.roundSeconds)) endShared(context, shared, cardOf(fight.round, shared));
  }
}

/** For a character whose fight is over, or who leaves it: what lasts rounds or the fight ends, and the rest is its own. */
export function leaveEffects<S extends Shape>(ruleSet: RuleSet<S>, character: S["character"]): void {
  if (!character.effects) return;
  const kept = character.effects.filter(({ duration: { unit } }) => unit !== "rounds" && unit !== "fight");
  setEffects(
    ruleSet,
    character,
    kept.map(({ scope: _scope, ...effect }) => effect),
  );
}

/** World time passes, outside a fight. Rounds go by with it, but bring no harm or healing. */
export function elapseEffects<S extends Shape>(ruleSet: RuleSet<S>, character: S["character"], lapse: Lapse): void {
  if (!character.effects) return;
  const kept = character.effects.flatMap((effect) => {
    const before = leftOf(effect);
    const inRounds = effect.duration.unit === "rounds";
    // A side's rounds are those of the fight that is being prepared.
    if (before === undefined || (inRounds && effect.scope)) return [effect];
    const left = before - (inRounds ? periodsIn(lapse, ruleSet.roundSeconds) : lapse.to - lapse.from);
    return left > 0 ? [{ ...effect, left }] : [];
  });
  setEffects(ruleSet, character, kept);
}
