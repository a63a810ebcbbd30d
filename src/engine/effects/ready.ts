import type { RuleSet } from "../fight/rule-set.ts";
import { parse } from "../schema.ts";
import {
  effectSchema,
  READY_EFFECTS,
  type EffectDefinition,
  type EffectModifier,
  type EffectRoll,
  type EffectRules,
  type ReadyEffect,
} from "./effect.ts";

/** What the ready effects come to in one game. */
export interface ReadyFigures {
  /** A marked hindrance, and a small help. */
  hindrance: number;
  help: number;
  /** Darkness and cover move the difficulty. */
  difficulty?: boolean;
  poison: EffectDefinition["harm"];
  fire: EffectDefinition["harm"];
  regeneration: string;
}

export function readyWith(figures: ReadyFigures): EffectRules["ready"] {
  const { hindrance, help, difficulty = false } = figures;
  const modifiers = (by: number, rolls: EffectRoll[], how: Partial<EffectModifier> = {}): EffectModifier[] => [
    { help: by, rolls, against: false, difficulty: false, ...how },
  ];
  const rounds = (count: number): EffectDefinition["duration"] => ({ unit: "rounds", count });
  return {
    darkness: { modifiers: modifiers(-hindrance, ["attack"], { difficulty }) },
    cover: { modifiers: modifiers(-hindrance, ["attack"], { against: true, difficulty }) },
    surprised: { stopsActing: true, duration: rounds(1) },
    held: { stopsMoving: true, modifiers: modifiers(-hindrance, ["attack", "defense"]) },
    poisoned: { harm: figures.poison, duration: rounds(3) },
    burning: { harm: figures.fire, duration: rounds(2) },
    regeneration: { healing: figures.regeneration },
    inspired: { modifiers: modifiers(help, ["attack", "check"]), duration: rounds(3) },
  };
}

export function readyEffect({ effects }: Pick<RuleSet, "effects">, ready: ReadyEffect): EffectDefinition {
  return parse(effectSchema, { ...effects.ready[ready], ready });
}

export function readyEffects(ruleSet: Pick<RuleSet, "effects">): EffectDefinition[] {
  return READY_EFFECTS.map((ready) => readyEffect(ruleSet, ready));
}
