import * as v from "valibot";
import type { Amount } from "../../engine/effects/amount.ts";
import type { Field } from "../../engine/moves/form.ts";
import { mention, phrase, refuse } from "../../engine/phrase.ts";
import { shortText } from "../../engine/schema.ts";
import { rollPoints } from "./attack.ts";
import { requireAmount } from "./damage.ts";
import { pointsSpec } from "./rolls.ts";
import type { SkirmishContext, SkirmishFighter } from "./types.ts";

/** The pv that the GM says a spell, a move or an event takes or gives: each a number or dice, which armor does not reduce. */
export interface Points {
  damage?: string;
  healing?: string;
}

export const pointsArgs = { damage: v.optional(shortText(20)), healing: v.optional(shortText(20)) };

export const pointsFields: Field[] = [
  { kind: "text", name: "damage", row: "effects" },
  { kind: "text", name: "healing", row: "effects" },
];

/** Refuses what cannot be read or applied, so that a dialog can say so before anything is spent. */
export function readPoints(target: SkirmishFighter | undefined, points: Points): (Amount | undefined)[] {
  const [damage, healing] = (["damage", "healing"] as const).map((name) => {
    const text = points[name]?.trim();
    return text ? requireAmount(text, phrase(`form.${name}`)) : undefined;
  });
  if (damage ?? healing) {
    if (!target) refuse("noTarget");
    if (target.character.dead) refuse("dead", { target: mention(target) });
  }
  return [damage, healing];
}

export function applyPoints(
  context: SkirmishContext,
  source: SkirmishFighter,
  target: SkirmishFighter | undefined,
  points: Points,
): void {
  const [damage, cure] = readPoints(target, points);
  if (!target) return;
  const about = { actor: source.id, target: target.id, rules: ["effects"] };
  if (damage) {
    const loss = rollPoints(context, pointsSpec(context.fight, source, target.id, "damage", damage));
    context.harm(target, { loss }, { ...about, type: "lost", data: { loss } });
  }
  if (cure) {
    const { value, max } = target.character.pv;
    const rolled = rollPoints(context, pointsSpec(context.fight, source, target.id, "healing", cure));
    const healing = Math.min(rolled, Math.max(0, max - value));
    context.harm(target, healing > 0 ? { healing } : null, { ...about, type: "healed", data: { healing } });
  }
}
