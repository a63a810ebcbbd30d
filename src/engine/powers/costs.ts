import type { Character, Fighter } from "../fight/fight.ts";
import { mention, mentionItem, phrase, refusal, type Phrase } from "../phrase.ts";
import { numericTrait } from "../traits/values.ts";
import { isPower, type Power, type PowerRules } from "./power.ts";

interface Rules {
  powers: Pick<PowerRules, "costs">;
}

/** One of the prices of a power that are paid from its user's sheet. */
interface Price {
  points: number;
  left(): number;
  say(points: number): Phrase;
  pay(points: number): void;
}

function pricesOf({ powers }: Rules, character: Character, { cost, gauge }: Power): Price[] {
  const prices = Object.entries(powers.costs).map(([id, resource]): Price => ({
    points: cost[id] ?? 0,
    left: () => Math.max(resource.left(character), 0),
    say: (points) => phrase(`costs.${id}`, { points }),
    pay: (points) => resource.spend(character, points),
  }));
  const trait = numericTrait(character, gauge.trait);
  if (trait) {
    prices.push({
      points: gauge.points,
      left: () => trait.value,
      say: (points) => phrase("costs.gauge", { points, gauge: trait.label }),
      pay: (points) => void (character.traits = { ...character.traits, [trait.id]: trait.value - points }),
    });
  }
  return prices.filter(({ points }) => points > 0);
}

export function describeCosts(ruleSet: Rules, character: Character, power: Power): Phrase[] {
  return pricesOf(ruleSet, character, power).map(({ points, say }) => say(points));
}

export function usesLeft({ uses }: Power): number {
  return Math.min(uses.value, uses.max);
}

export function isFree(ruleSet: Rules, character: Character, power: Power): boolean {
  return power.kind === "spell" && power.uses.max === 0 && pricesOf(ruleSet, character, power).length === 0;
}

export function forbidsCost(ruleSet: Rules, user: Fighter, power: Power): Phrase | undefined {
  const about = { actor: mention(user), power: mentionItem(user, power) };
  if (power.kind === "consumable") {
    if (power.quantity === 0) return refusal("power.noneLeft", about);
  } else if (power.uses.max > 0 && usesLeft(power) === 0) return refusal("power.noUses", about);
  if (power.gauge.trait && !numericTrait(user.character, power.gauge.trait)) return refusal("power.gaugeGone", about);
  const dear = pricesOf(ruleSet, user.character, power).find(({ points, left }) => points > left());
  return dear && refusal("power.tooDear", { ...about, cost: dear.say(dear.points), left: dear.left() });
}

/** Takes what there is, since the GM may force a power that cannot be paid for. Says what the sheet has paid. */
export function payFor(ruleSet: Rules, { character }: Fighter, power: Power): Phrase[] {
  if (power.kind === "consumable") power.quantity = Math.max(power.quantity - 1, 0);
  else if (power.uses.max > 0) power.uses.value = Math.max(usesLeft(power) - 1, 0);
  return pricesOf(ruleSet, character, power).flatMap(({ points, left, say, pay }) => {
    const paid = Math.min(points, left());
    pay(paid);
    return paid > 0 ? say(paid) : [];
  });
}

/** Whether a fighter could still hurt someone with a power. */
export function hasHarmfulPower(ruleSet: Rules, fighter: Fighter): boolean {
  return fighter.character.items.some(
    (item) => isPower(item) && harmsOthers(item) && !forbidsCost(ruleSet, fighter, item),
  );
}

function harmsOthers({ targets, harm, effects = [] }: Power): boolean {
  return targets !== "self" && targets !== "allies" && (!!harm.amount || effects.some((effect) => effect.harm));
}
