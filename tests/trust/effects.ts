import { begin, setEffects, withEffect } from "../../src/engine/effects/give.ts";
import { readyEffect, readyEffects } from "../../src/engine/effects/ready.ts";
import { effectSchema, type EffectDefinition } from "../../src/engine/effects/effect.ts";
import type { RuleSet } from "../../src/engine/fight/rule-set.ts";
import type { Command } from "../../src/engine/moves/command.ts";
import { parse } from "../../src/engine/schema.ts";
import type { Ledger } from "./ledger.ts";

// What effects bring to the random fights.

/** A trait that attacks read, and that hand edits change too. */
export const TRAIT = {
  elhen: "stats.agility",
  skirmish: "stats.agility",
  vampire: "attributes.dexterity",
  esteren: "ways.reason",
};

export const effect = (written: object): EffectDefinition => parse(effectSchema, { name: "Sortilège", ...written });
export const rounds = (count: number) => ({ duration: { unit: "rounds", count } });

/** The ready ones, dice each round, a secret, and trait changes that run into their bounds. */
function effectsOf(ruleSet: RuleSet): EffectDefinition[] {
  const path = TRAIT[ruleSet.id];
  return [
    ...readyEffects(ruleSet),
    effect({ name: "Acide", harm: { amount: "1d3-1" }, healing: "1d2", ...rounds(2) }),
    effect({ name: "Vertige", traits: [{ path, amount: -4 }], ...rounds(1) }),
    effect({ name: "Grâce", traits: [{ path, amount: 1 }], healing: "1", secret: true }),
  ];
}

/** The first of each side poisons with a wound, and dazzles with any hit. */
export function armWithEffects(ledger: Ledger): Ledger {
  const given = [
    { ...readyEffect(ledger.ruleSet, "poisoned"), id: "venom", trigger: "wound" },
    { ...readyEffect(ledger.ruleSet, "darkness"), ...rounds(1), id: "flash", trigger: "hit" },
  ];
  for (const id of ["a0", "e0"]) {
    ledger.fighter(id).character.items.find(({ type }) => type === "weapon").effects = structuredClone(given);
  }
  ledger.withEffects = true;
  return ledger;
}

export function anyEffectCommand(ledger: Ledger): Command {
  const { id: fighter, character } = ledger.any(ledger.fight.fighters);
  const borne = ledger.any([...(character.effects ?? []), undefined, undefined]);
  if (borne) return { type: "removeEffect", fighter, args: { effect: borne.id } };
  const definition = ledger.any(effectsOf(ledger.ruleSet));
  const scope = ledger.any([undefined, undefined, "enemies", definition.stopsActing ? "allies" : "all"]);
  return { type: "applyEffect", fighter, args: { effect: definition, scope } };
}

/** As on a sheet: an effect is deleted, or dropped there. */
export function editEffectsByHand(ledger: Ledger): void {
  const { character } = ledger.any(ledger.fight.fighters);
  const { effects = [] } = character;
  const dropped = begin(ledger.any(effectsOf(ledger.ruleSet)), effects, ledger.fight);
  setEffects(ledger.ruleSet, character, effects.length > 1 ? effects.slice(1) : withEffect(effects, dropped));
}
